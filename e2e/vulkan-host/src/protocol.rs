//! The messages. Numbers that stand for a format, type or mode are Vulkan's own.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Deserialize)]
pub struct Request {
    pub spirv: Bytes,
    pub resources: Vec<ResourceSpec>,
    /// Run in order, each seeing what the earlier ones wrote.
    pub dispatches: Vec<Dispatch>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Contents(Vec<Bytes>),
    Error(String),
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ResourceSpec {
    Buffer { data: Bytes },
    TexelBuffer { data: Bytes, format: i32 },
    Image { data: Bytes, format: i32, view_type: i32, extent: [u32; 3], layers: u32 },
    Sampler { normalized: bool, address_mode: i32, filter: i32 },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Dispatch {
    /// Made before it runs.
    #[serde(default)]
    pub updates: Vec<Update>,
    pub entry_point: String,
    /// Ids and their values.
    pub spec_constants: Vec<(u32, u32)>,
    pub push_constants: Bytes,
    pub descriptors: Vec<Descriptor>,
    pub groups: [u32; 3],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Descriptor {
    pub set: u32,
    pub binding: u32,
    pub descriptor_type: i32,
    /// An index into the request's resources.
    pub resource: usize,
}

/// New bytes for a part of a buffer, in whole words.
#[derive(Deserialize)]
pub struct Update {
    pub resource: usize,
    pub offset: u64,
    pub data: Bytes,
}

/// Base64 on the wire.
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

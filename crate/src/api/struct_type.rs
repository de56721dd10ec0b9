//! The fields of a struct, as far as debug information tells them.

use super::DataType;

result_data! {
    /// The layout of a struct or a union.
    pub struct StructType {
        /// In bytes, with the padding at its end.
        pub size: u32,
        /// As in C, the members of an anonymous struct or union count as fields. Those of a union overlap.
        pub fields: Vec<StructField>,
    }

    /// A field has either a `dataType` or a `structType`.
    #[serde(rename_all = "camelCase")]
    pub struct StructField {
        pub name: String,
        /// In bytes, from the start of the struct.
        pub offset: u32,
        /// For an array, its lengths, the outermost first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub lengths: Option<Vec<u32>>,
        /// Of the field, or of an array's elements. A `bool` or a pointer is an unsigned integer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub data_type: Option<DataType>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub struct_type: Option<StructType>,
    }
}

//! What the sanitizer leaves in a program, so that no pass drops or folds what it must see.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    // These two take a pointer, and once there are none, its root's tag and its offset in bytes.
    /// Stands before a load, a store or an atomic.
    Access(CheckedAccess),
    /// Stands after a variable is made, which then holds nothing.
    Fresh {
        /// A bit for each of its first words that surely is not padding.
        data_words: u64,
    },

    /// What a promoted variable holds before anything is stored there: a word, or a pointer.
    Unset { is_data: bool },
    /// pointer or its root's tag, index. Stands before an access of an array within an array or a struct.
    Subscript { length: u32, writes: bool },
    /// coordinate, extent. Stands before a read or a write of the image with this ordinal.
    Texel { image: u16, axis: u8, writes: bool },
    /// condition or selector. Stands before each branch of the input.
    Branch,
    /// Stands for each trap of the input, and before each `unreachable`. A work-item's first counts.
    Trap,
    /// work-item, two words: tells the host what has happened at the site with this number. The host may answer
    /// with a word. The others end up as these.
    Report(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckedAccess {
    // In bytes.
    pub size: u8,
    pub align: u8,
    pub writes: bool,
    pub copy: BlockCopy,
    /// Where the program-scope variable starts that the source names here.
    pub variable: Option<u32>,
}

/// Whether a store is a piece of a `memcpy`, which moves padding too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BlockCopy {
    #[default]
    No,
    Start,
    Rest,
}

impl CheckedAccess {
    /// Whether all is well at this offset in an object of this size.
    pub fn is_right_at(self, offset: u32, size: u32) -> bool {
        offset.is_multiple_of(self.align.into()) && u64::from(offset) + u64::from(self.size) <= size.into()
    }
}

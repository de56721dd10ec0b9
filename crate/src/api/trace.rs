result_data! {
    /// A compile, shown step by step. The text is for people, and may change in any release.
    #[derive(Default)]
    pub struct Trace {
        /// The IR after each pass, and last the SPIR-V disassembly or the WGSL.
        pub stages: Vec<Stage>,
    }

    pub struct Stage {
        pub name: String,
        pub text: String,
        /// For each line of `text`, where it came from.
        pub origins: Vec<LineOrigin>,
    }

    /// Lines count from 1; 0 means that there is none.
    #[derive(Copy, Default)]
    #[serde(rename_all = "camelCase")]
    pub struct LineOrigin {
        /// The line of the textual IR.
        pub ir_line: u32,
        /// The line of the main source file, when the IR has debug locations.
        pub source_line: u32,
    }
}

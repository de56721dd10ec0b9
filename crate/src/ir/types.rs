use std::fmt;

/// A scalar, or two to four lanes of `bool`, `i32` or `f32`. Other vectors are split when they are lowered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Void,
    /// Of any width, without a sign. One bit is a boolean.
    Int(u16),
    Float(u16),
    Pointer,
}

impl Type {
    pub const VOID: Self = Self::of(Scalar::Void);
    pub const BOOL: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I16: Self = Self::int(16);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);
    pub const F16: Self = Self::float(16);
    pub const F32: Self = Self::float(32);
    pub const F64: Self = Self::float(64);
    pub const POINTER: Self = Self::of(Scalar::Pointer);

    const fn of(scalar: Scalar) -> Self {
        Self { scalar, lanes: 1 }
    }

    pub const fn int(bits: u32) -> Self {
        Self::of(Scalar::Int(bits as u16))
    }

    pub const fn float(bits: u32) -> Self {
        Self::of(Scalar::Float(bits as u16))
    }

    pub fn lane(self) -> Self {
        Self::of(self.scalar)
    }

    pub const fn with_lanes(self, lanes: u8) -> Self {
        Self { scalar: self.scalar, lanes }
    }

    /// Integers of the same shape.
    pub fn as_int(self) -> Self {
        Self::int(self.bits()).with_lanes(self.lanes)
    }

    /// Of one lane. A pointer takes 32 bits, whatever the input's target.
    pub fn bits(self) -> u32 {
        match self.scalar {
            Scalar::Void => 0,
            Scalar::Int(bits) | Scalar::Float(bits) => bits.into(),
            Scalar::Pointer => 32,
        }
    }

    /// The bytes that a load or store touches.
    pub fn size(self) -> u32 {
        self.bits().div_ceil(8) * u32::from(self.lanes)
    }

    /// The distance between neighbours in an array.
    pub fn stride(self) -> u32 {
        self.size().next_power_of_two()
    }

    pub fn is_vector(self) -> bool {
        self.lanes > 1
    }

    pub fn is_int(self) -> bool {
        matches!(self.scalar, Scalar::Int(_))
    }

    pub fn is_bool(self) -> bool {
        self.scalar == Scalar::Int(1)
    }

    pub fn is_float(self) -> bool {
        matches!(self.scalar, Scalar::Float(_))
    }

    /// Whether this many lanes of this scalar are kept as one value.
    pub fn forms_vector(self, lanes: u32) -> bool {
        (2..=4).contains(&lanes) && matches!(self.scalar, Scalar::Int(1 | 32) | Scalar::Float(32))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.scalar {
            Scalar::Void => f.write_str("void"),
            Scalar::Int(1) => f.write_str("bool"),
            Scalar::Int(bits) => write!(f, "i{bits}"),
            Scalar::Float(bits) => write!(f, "f{bits}"),
            Scalar::Pointer => f.write_str("ptr"),
        }?;
        if self.is_vector() { write!(f, "x{}", self.lanes) } else { Ok(()) }
    }
}

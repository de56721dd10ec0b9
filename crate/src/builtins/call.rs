use crate::emit::{self, Shape};
use crate::ir::Semantics;
use crate::ir::{Builder, Program, Result, Type, Value, Values};

/// A call of a builtin, with each argument as its parts.
pub struct Call<'c, 'f> {
    pub b: &'c mut Builder<'f>,
    pub symbol: &'c str,
    pub program: &'c mut Program,
    pub semantics: Semantics,
    pub args: Vec<Values>,
    /// An aggregate has none.
    pub result: Option<Shape>,
}

/// Nothing for a name that the family does not know.
pub type Outcome = Option<Result<Values>>;

/// What the first argument must be.
#[derive(Clone, Copy)]
pub enum Class {
    Int,
    Float,
    Any,
}

impl Call<'_, '_> {
    /// Checks the arguments, since a declaration can give a builtin's name any types. One letter for each:
    ///
    /// - `T`: a number of the class, like the first `T`, or a scalar to go with each of its lanes
    /// - `I`: integers, as many as the first `T` has lanes, or one
    /// - `V`: any scalar or vector
    /// - `n`: an integer; `p`: a pointer; a last `*`: anything further
    pub fn expect(&self, class: Class, signature: &str) -> Result<()> {
        let (letters, is_open) =
            signature.strip_suffix('*').map_or((signature, false), |letters| (letters, true));
        if self.args.len() < letters.len() || self.args.len() > letters.len() && !is_open {
            return self.mismatch();
        }
        let mut first = None;
        for (letter, index) in letters.bytes().zip(0..) {
            let parts = &self.args[index];
            if parts.is_empty()
                || parts.iter().any(|&part| parts.len() > 1 && self.b.ty(part) != self.b.ty(parts[0]).lane())
            {
                return self.mismatch();
            }
            let shape = self.shape(index);
            let goes_with = |first: Shape| shape.lanes == first.lanes || shape.lanes == 1;
            let fits = match (letter, class) {
                (b'T', _) if first.is_some() => {
                    first.is_some_and(|first: Shape| first.lane == shape.lane && goes_with(first))
                }
                (b'T', Class::Int) => first.insert(shape).lane.is_int(),
                (b'T', Class::Float) => first.insert(shape).lane.is_float(),
                (b'T', Class::Any) => first.insert(shape).lane != Type::POINTER,
                (b'I', _) => shape.lane.is_int() && first.is_none_or(goes_with),
                (b'n', _) => shape.lane.is_int() && shape.lanes == 1,
                (b'p', _) => shape == Shape { lane: Type::POINTER, lanes: 1 },
                _ => shape.lane != Type::POINTER,
            };
            if !fits {
                return self.mismatch();
            }
        }
        Ok(())
    }

    pub fn mismatch<T>(&self) -> Result<T> {
        Err(self.b.error(format!("the builtin `{}` is called with types that it does not take", self.symbol)))
    }

    pub fn shape(&self, index: usize) -> Shape {
        let first = self.b.ty(self.args[index][0]);
        Shape { lane: first.lane(), lanes: self.args[index].len() as u32 * u32::from(first.lanes) }
    }

    /// The result's shape, which must be numbers of this class.
    pub fn returns(&self, class: Class) -> Result<Shape> {
        let fits = |shape: &Shape| match class {
            Class::Int => shape.lane.is_int(),
            Class::Float => shape.lane.is_float(),
            Class::Any => shape.lane.is_int() || shape.lane.is_float(),
        };
        self.result.filter(fits).map_or_else(|| self.mismatch(), Ok)
    }

    pub fn scalar(&self, index: usize) -> Value {
        self.args[index][0]
    }

    pub fn lanes(&mut self, index: usize) -> Values {
        emit::lanes_of(self.b, &self.args[index])
    }

    /// Checks the arguments and computes each lane, or whole vectors at once where the targets have them.
    /// The function may then use no types but `bool`, `i32` and `f32`.
    pub fn map(
        &mut self,
        class: Class,
        signature: &str,
        mut function: impl FnMut(&mut Builder, &[Value]) -> Value,
    ) -> Result<Values> {
        let result = self.lanewise(class, signature)?;
        Ok(emit::map_parts(self.b, result, &self.args, &mut function))
    }

    /// Checks the arguments and computes each lane on its own.
    pub fn map_lanes(
        &mut self,
        class: Class,
        signature: &str,
        mut function: impl FnMut(&mut Builder, &[Value]) -> Value,
    ) -> Result<Values> {
        let result = self.lanewise(class, signature)?;
        Ok(emit::map_lanes(self.b, result.lanes, &self.args, &mut function))
    }

    fn lanewise(&mut self, class: Class, signature: &str) -> Result<Shape> {
        self.expect(class, signature)?;
        self.args.truncate(signature.trim_end_matches('*').len());
        let result = self.returns(Class::Any)?;
        if self.shape(0).lanes == result.lanes { Ok(result) } else { self.mismatch() }
    }
}

pub fn one(value: Value) -> Result<Values> {
    Ok(Values::from_slice(&[value]))
}

pub fn nothing() -> Result<Values> {
    Ok(Values::new())
}

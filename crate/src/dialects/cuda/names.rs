//! A C++ function's name as its source spells it, from the Itanium mangling: `_Z6reduceIfLi256EEvPT_` is
//! `reduce<float, 256>`.
//!
//! Only what a user could type as a kernel's name is read, so no lambdas and no expressions. A whole demangler would
//! add a twentieth to the download.

/// Real names are far shorter, and a few substitutions can spell one of any length.
const LONGEST: usize = 1024;

pub fn demangle(symbol: &str) -> Option<String> {
    let rest = symbol.strip_prefix("_Z").filter(|rest| rest.len() <= LONGEST / 4)?;
    Reader { rest, substitutions: Vec::new() }.name()
}

struct Reader<'a> {
    rest: &'a str,
    /// What `S_`, `S0_` and so on stand for.
    substitutions: Vec<String>,
}

impl Reader<'_> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> Option<&str> {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !is_wanted(c))?);
        self.rest = rest;
        Some(taken)
    }

    /// Every start of the name can be substituted later, but the whole only if it is a type's.
    fn name(&mut self) -> Option<String> {
        let is_nested = self.eat("N");
        let mut name = String::new();
        let mut is_new = false;
        if self.eat("St") {
            name = "std".into();
        } else if self.eat("S") {
            name = self.substitution()?;
        }
        let mut needs_identifier = name.is_empty() || name == "std";
        loop {
            let has_arguments = self.rest.starts_with('I');
            if !needs_identifier && !has_arguments && (!is_nested || self.eat("E")) {
                return Some(name);
            }
            if is_new {
                self.substitutions.push(name.clone());
            }
            if has_arguments {
                self.eat("I");
                name += &format!("<{}>", self.arguments()?);
            } else {
                let identifier = self.identifier()?;
                name += &if name.is_empty() || identifier.is_empty() {
                    identifier
                } else {
                    format!("::{identifier}")
                };
            }
            is_new = true;
            needs_identifier = false;
            if name.len() > LONGEST {
                return None;
            }
        }
    }

    /// An anonymous namespace has an empty one.
    fn identifier(&mut self) -> Option<String> {
        // This marks a `static` function.
        self.eat("L");
        let length = self.take_while(|c| c.is_ascii_digit())?.parse().ok()?;
        let (identifier, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        Some(if identifier.starts_with("_GLOBAL__N") { String::new() } else { identifier.into() })
    }

    fn substitution(&mut self) -> Option<String> {
        let index = match self.take_while(|c| c != '_')? {
            "" => 0,
            digits => usize::from_str_radix(digits, 36).ok()?.checked_add(1)?,
        };
        self.eat("_");
        self.substitutions.get(index).cloned()
    }

    fn arguments(&mut self) -> Option<String> {
        let mut arguments = Vec::new();
        while !self.eat("E") {
            let argument = if self.eat("L") {
                self.literal()?
            } else if self.eat("J") {
                self.arguments()?
            } else {
                self.ty()?
            };
            arguments.extend(Some(argument).filter(|argument| !argument.is_empty()));
        }
        Some(arguments.join(", "))
    }

    fn literal(&mut self) -> Option<String> {
        let is_builtin = self.rest.starts_with(|c: char| c.is_ascii_lowercase());
        let ty = self.ty()?;
        let sign = if self.eat("n") { "-" } else { "" };
        let literal = match (&*ty, self.take_while(|c| c.is_ascii_digit())?) {
            ("bool", digit) => (digit != "0").to_string(),
            (_, digits) if is_builtin => format!("{sign}{digits}"),
            (_, digits) => format!("({ty}){sign}{digits}"),
        };
        self.eat("E").then_some(literal)
    }

    fn ty(&mut self) -> Option<String> {
        const LETTERS: &str = "vbcahstijlmxyfd";
        const BUILTINS: &str = "void,bool,char,signed char,unsigned char,short,unsigned short,int,unsigned int,\
            long,unsigned long,long long,unsigned long long,float,double";
        if let Some(index) = LETTERS.find(self.rest.chars().next()?) {
            self.rest = &self.rest[1..];
            return BUILTINS.split(',').nth(index).map(String::from);
        }
        let ty = if self.eat("P") {
            self.ty()? + "*"
        } else if self.eat("K") {
            format!("const {}", self.ty()?)
        } else {
            self.name()?
        };
        if !self.substitutions.contains(&ty) {
            self.substitutions.push(ty.clone());
        }
        Some(ty)
    }
}

#[cfg(test)]
mod tests {
    use super::demangle;

    #[test]
    fn spells_a_kernel_as_its_source_does() {
        for (symbol, name) in [
            ("_Z4fillPfi", "fill"),
            ("_ZL4fillPfi", "fill"),
            ("_Z6reduceIfLj256ELb1ELin2EEvPT_", "reduce<float, 256, true, -2>"),
            ("_ZN3gpu6detail4scanIPKjEEvT_", "gpu::detail::scan<const unsigned int*>"),
            ("_ZN12_GLOBAL__N_14fillEPf", "fill"),
            ("_Z5applyI6float43AddIS0_EEvPT_T0_", "apply<float4, Add<float4>>"),
            ("_ZN2ns3mapINS_2OpEJiS1_EEEvT_", "ns::map<ns::Op, int, ns::Op>"),
            ("_Z4pickIL4Mode2EEvv", "pick<(Mode)2>"),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name));
        }
    }

    #[test]
    fn gives_up_on_what_has_no_spelling_or_is_damaged() {
        for symbol in
            ["fill", "_Z", "_Z9fill", "_Z1fI", "_ZN1f", "_Z1fIS5_Ev", "_Z1é", "_Z4eachIZ4mainEUliE_EvT_"]
        {
            assert_eq!(demangle(symbol), None, "{symbol}");
        }
    }
}

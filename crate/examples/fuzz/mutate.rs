//! Small random edits to IR. Most keep its shape, so that they reach the passes behind the reader.

/// SplitMix64, written out so that a seed means the same inputs for good.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % bound.max(1) as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// Words that can stand in for each other.
const FAMILIES: &[&str] = &[
    "0 1 -1 2 3 4 5 7 8 31 32 33 64 255 1024 65536 2147483647 -2147483648 4294967295 18446744073709551615 undef poison",
    "i1 i3 i8 i16 i24 i32 i48 i64 i128 half float double ptr void fp128 label",
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "fadd fsub fmul fdiv frem",
    "trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast addrspacecast",
    "eq ne ugt uge ult ule sgt sge slt sle",
    "null undef poison zeroinitializer true false",
    "spir_kernel spir_func internal external global constant define declare",
];

const MARKS: [&str; 12] = ["(", ")", "{", "}", "[", "<", "\"", "*", "!", ", ", "\\", "\u{e9}"];

pub fn mutate(seed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..random.pick(&[1, 1, 1, 2, 2, 4]) {
        match str::from_utf8(&bytes) {
            _ if bytes.is_empty() => break,
            Ok(text) if random.below(5) == 0 => bytes = edit_name_or_string(text, random).into_bytes(),
            Ok(text) if random.below(20) > 0 => bytes = edit_text(text, random).into_bytes(),
            _ => edit_bytes(&mut bytes, random),
        }
    }
    bytes
}

/// Replaces, inserts or removes one character.
pub fn edit_characters(text: &str, alphabet: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let at = random.below(characters.len());
    let new = random.pick(&Vec::from_iter(alphabet.chars()));
    match random.below(4) {
        _ if characters.is_empty() => {}
        0 => characters.insert(at, new),
        1 => _ = characters.remove(at),
        _ => characters[at] = new,
    }
    characters.into_iter().collect()
}

/// Edits a mangled name wherever it stands, or a string such as a format of `printf` within its length.
fn edit_name_or_string(text: &str, random: &mut Random) -> String {
    let names = words(text).into_iter().filter(|word| word.starts_with("@_Z"));
    let strings = text.split(" c\"").skip(1).filter_map(|rest| rest.split(['"', '\\']).next());
    let candidates: Vec<&str> = names.chain(strings).filter(|candidate| !candidate.is_empty()).collect();
    let Some(&old) = candidates.get(random.below(candidates.len())) else { return text.to_owned() };
    if let Some(name) = old.strip_prefix("@_Z") {
        let new = edit_characters(name, "cahstijlmfdDv_PUKVS123468", random);
        return text.replace(&format!("{old}("), &format!("@_Z{new}("));
    }
    let new = format!("{}%", edit_characters(old, "%%%%svhld#.*-+0123489fapcnx", random));
    text.replace(&format!(" c\"{old}"), &format!(" c\"{new:.*}", old.chars().count()))
}

fn edit_bytes(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len());
    let other = random.below(bytes.len());
    match random.below(20) {
        0 => bytes.truncate(at),
        1 => bytes.swap(at, other),
        2 | 3 => bytes[at] = random.pick(&[0, 0x7f, 0xff]),
        _ => bytes[at] ^= 1 << random.below(8),
    }
}

fn edit_text(text: &str, random: &mut Random) -> String {
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    let at = random.below(lines.len());
    let near = (at + random.below(17)).saturating_sub(8).min(lines.len() - 1);
    let line = lines[at].clone();
    let neighbour = lines[near].clone();
    let own = words(&line);
    match random.below(12) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, near),
        2 => lines.insert(at, neighbour),
        _ if own.is_empty() => {}
        3 => {
            let word = random.pick(&own);
            lines[at] = line.replacen(word, random.pick(&MARKS), 1);
        }
        choice => {
            let word = random.pick(&own);
            let substitute = substitute(word, &words(&neighbour), random);
            // Changing every use keeps the types consistent.
            let changed = if choice < 6 { 0..lines.len() } else { at..at + 1 };
            for line in &mut lines[changed] {
                *line = pieces(line).map(|piece| if piece == word { &substitute } else { piece }).collect();
            }
        }
    }
    lines.join("\n")
}

fn substitute(word: &str, neighbours: &[&str], random: &mut Random) -> String {
    let key = if word.parse::<i64>().is_ok() { "0" } else { word };
    let alike: Vec<&str> = match FAMILIES.iter().find(|family| family.split(' ').any(|member| member == key))
    {
        Some(family) => family.split(' ').collect(),
        None => neighbours
            .iter()
            .copied()
            .filter(|other| other[..1] == word[..1])
            .chain(["undef", "null"])
            .collect(),
    };
    random.pick(&alike).to_string()
}

fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"%@!#._-".contains(byte)
}

/// Words and what lies between them.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let runs = line.as_bytes().chunk_by(|a, b| is_word_byte(a) == is_word_byte(b));
    runs.map(|run| str::from_utf8(run).expect("words are ASCII, so runs end between characters"))
}

fn words(line: &str) -> Vec<&str> {
    pieces(line).filter(|piece| is_word_byte(&piece.as_bytes()[0])).collect()
}

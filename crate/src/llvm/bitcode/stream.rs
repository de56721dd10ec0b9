//! The bitstream container: nested blocks of records, each a code and a list of numbers.

use std::rc::Rc;

use crate::limits::MAX_BITCODE_ITEMS;
use crate::llvm::fault::{Fault, Result, fault, require};
use crate::llvm::{Name, Position};

pub struct Stream<'a> {
    pub bits: Bits<'a>,
    /// Where the entry last read starts.
    pub position: Position,
    fields: Vec<u64>,
    next_field: usize,
    pub blob: &'a [u8],
    /// By block id: the abbreviations that every block of that kind starts with.
    shared: [Vec<Abbreviation>; 32],
    /// A few bits can stand for much data, so all that is unpacked is counted.
    budget: u64,
}

pub enum Entry {
    Block(Block),
    Record(u64),
}

pub struct Block {
    pub id: u64,
    width: u32,
    start: Position,
    end: Position,
    abbreviations: Vec<Abbreviation>,
}

type Abbreviation = Rc<[Encoding]>;

#[derive(Clone, Copy)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Char6,
    Array,
    Blob,
}

#[cold]
pub fn malformed(what: &str) -> Box<Fault> {
    fault!("the bitcode is malformed: {what}")
}

impl<'a> Stream<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bits: Bits::new(bytes),
            position: 0,
            fields: Vec::new(),
            next_field: 0,
            blob: &[],
            shared: Default::default(),
            budget: MAX_BITCODE_ITEMS.min(bytes.len() as u64 * 8 + (1 << 20)),
        }
    }

    pub fn spend(&mut self, items: u64) -> Result<()> {
        require!(
            items <= self.budget,
            "the bitcode unpacks to more data than the limit for a file of its size"
        );
        self.budget -= items;
        Ok(())
    }

    /// The next block of the file itself, which may end in padding.
    pub fn outer_block(&mut self) -> Result<Option<Block>> {
        self.position = self.bits.offset;
        if self.bits.left() < 64 || self.bits.fixed(2)? != 1 { Ok(None) } else { self.block().map(Some) }
    }

    /// Goes to the start of a block that `entry` gave, which it had stepped over.
    pub fn enter(&mut self, block: &mut Block) -> Result<()> {
        self.bits.offset = block.start;
        block.abbreviations = self.shared.get(block.id as usize).cloned().unwrap_or_default();
        self.spend(block.abbreviations.len() as u64)
    }

    pub fn entry(&mut self, block: &mut Block) -> Result<Option<Entry>> {
        loop {
            self.position = self.bits.offset;
            if self.position >= block.end {
                return Err(malformed("a block runs past its length"));
            }
            return Ok(Some(match self.bits.fixed(block.width)? {
                0 => {
                    self.bits.offset = block.end;
                    return Ok(None);
                }
                1 => match self.block()? {
                    inner if inner.end <= block.end => Entry::Block(inner),
                    _ => return Err(malformed("a block is longer than the one around it")),
                },
                2 => {
                    block.abbreviations.push(self.abbreviation()?);
                    continue;
                }
                3 => Entry::Record(self.unpack(&[
                    Encoding::Variable(6),
                    Encoding::Array,
                    Encoding::Variable(6),
                ])?),
                id => match block.abbreviations.get(id as usize - 4) {
                    Some(abbreviation) => Entry::Record(self.unpack(abbreviation)?),
                    None => return Err(malformed("a record has an unknown abbreviation")),
                },
            }));
        }
    }

    /// The code of the next record, past any inner blocks.
    pub fn record(&mut self, block: &mut Block) -> Result<Option<u64>> {
        loop {
            match self.entry(block)? {
                Some(Entry::Block(_)) => {}
                Some(Entry::Record(code)) => return Ok(Some(code)),
                None => return Ok(None),
            }
        }
    }

    /// Reads the block that defines abbreviations for other blocks.
    pub fn block_info(&mut self, block: &mut Block) -> Result<()> {
        const SET_BLOCK_ID: u64 = 1;
        let mut target = u64::MAX;
        loop {
            let code = self.record(block)?;
            let defined = std::mem::take(&mut block.abbreviations);
            if target < self.shared.len() as u64 {
                self.shared[target as usize].extend(defined);
            }
            match code {
                Some(SET_BLOCK_ID) => target = self.field()?,
                Some(_) => {}
                None => return Ok(()),
            }
        }
    }

    fn block(&mut self) -> Result<Block> {
        let id = self.bits.variable(8)?;
        let width = self.bits.variable(4)?;
        self.bits.align();
        let length = self.bits.fixed(32)? * 32;
        let start = self.bits.offset;
        self.bits.skip(length)?;
        if !(2..=32).contains(&width) {
            return Err(malformed("a block has an impossible code width"));
        }
        Ok(Block { id, width: width as u32, start, end: self.bits.offset, abbreviations: Vec::new() })
    }

    fn abbreviation(&mut self) -> Result<Abbreviation> {
        let count = self.bits.variable(5)?;
        self.spend(count)?;
        let mut encodings = Vec::new();
        for _ in 0..count {
            let kind = if self.bits.fixed(1)? == 1 { 0 } else { self.bits.fixed(3)? };
            let value = if kind <= 2 { self.bits.variable(if kind == 0 { 8 } else { 5 })? } else { 0 };
            encodings.push(match (kind, value) {
                (0, _) | (1 | 2, 0) => Encoding::Literal(value),
                (1, ..=32) => Encoding::Fixed(value as u32),
                (2, 2..=32) => Encoding::Variable(value as u32),
                (3, _) => Encoding::Array,
                (4, _) => Encoding::Char6,
                (5, _) => Encoding::Blob,
                _ => return Err(malformed("an abbreviation has an unknown encoding")),
            });
        }
        Ok(encodings.into())
    }

    fn unpack(&mut self, mut encodings: &[Encoding]) -> Result<u64> {
        self.spend(encodings.len() as u64)?;
        self.fields.clear();
        self.next_field = 0;
        self.blob = &[];
        while let [encoding, rest @ ..] = encodings {
            match (*encoding, rest) {
                (Encoding::Array, &[element]) => {
                    let count = self.bits.variable(6)?;
                    self.spend(count)?;
                    for _ in 0..count {
                        self.fields.push(self.bits.scalar(element)?);
                    }
                    break;
                }
                (Encoding::Blob, []) => self.blob = self.bits.blob()?,
                (scalar, _) => self.fields.push(self.bits.scalar(scalar)?),
            }
            encodings = rest;
        }
        self.field()
    }

    /// The fields of the record in hand that are not yet taken.
    pub fn rest(&self) -> &[u64] {
        &self.fields[self.next_field..]
    }

    pub fn optional(&mut self) -> Option<u64> {
        let field = self.rest().first().copied();
        self.next_field += usize::from(field.is_some());
        field
    }

    pub fn field(&mut self) -> Result<u64> {
        self.optional().ok_or_else(|| malformed("a record is too short"))
    }

    pub fn small(&mut self) -> Result<u32> {
        u32::try_from(self.field()?).map_err(|_| malformed("a number is out of range"))
    }

    /// The sign is in the lowest bit.
    pub fn signed(&mut self) -> Result<u64> {
        Ok(match self.field()? {
            1 => 1 << 63,
            field if field & 1 == 1 => (field >> 1).wrapping_neg(),
            field => field >> 1,
        })
    }

    pub fn skip_fields(&mut self, count: u64) -> Result<()> {
        (0..count).try_for_each(|_| self.field().map(drop))
    }

    /// Skips the two ends of a range of integers that have this many bits.
    pub fn skip_range(&mut self, bits: u64) -> Result<()> {
        let words = if bits > 64 { self.field()? } else { 2 };
        self.skip_fields((words >> 32) + (words & 0xffff_ffff))
    }

    /// Takes each of the remaining fields with `item`.
    pub fn all<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.rest().len()).map(|_| item(self)).collect()
    }

    /// The remaining fields, as characters.
    pub fn text(&self) -> Name<'a> {
        let bytes = self.rest().iter().map(|&field| field as u8).collect();
        String::from_utf8(bytes)
            .unwrap_or_else(|error| crate::llvm::decode_name(error.as_bytes()).into_owned())
            .into()
    }
}

pub struct Bits<'a> {
    bytes: &'a [u8],
    pub offset: Position,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0 }
    }

    fn left(&self) -> u64 {
        (self.bytes.len() as u64 * 8).saturating_sub(self.offset.into())
    }

    fn skip(&mut self, bits: u64) -> Result<()> {
        require!(bits <= self.left(), "the bitcode is cut short");
        self.offset += bits as u32;
        Ok(())
    }

    fn align(&mut self) {
        self.offset = self.offset.next_multiple_of(32);
    }

    /// Of up to 32 bits.
    #[inline]
    fn fixed(&mut self, width: u32) -> Result<u64> {
        let rest = self.bytes.get(self.offset as usize / 8..).unwrap_or_default();
        let word = match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let value = (word >> (self.offset % 8)) & ((1 << width) - 1);
        self.skip(width.into()).map(|()| value)
    }

    pub fn variable(&mut self, width: u32) -> Result<u64> {
        let more = 1 << (width - 1);
        let mut value = 0;
        let mut shift = 0;
        while shift < 64 {
            let chunk = self.fixed(width)?;
            value |= (chunk & (more - 1)) << shift;
            if chunk & more == 0 {
                return Ok(value);
            }
            shift += width - 1;
        }
        Err(malformed("a number has more than 64 bits"))
    }

    fn scalar(&mut self, encoding: Encoding) -> Result<u64> {
        const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
        match encoding {
            Encoding::Literal(value) => Ok(value),
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Variable(width) => self.variable(width),
            Encoding::Char6 => Ok(CHAR6[self.fixed(6)? as usize].into()),
            Encoding::Array | Encoding::Blob => Err(malformed("an abbreviation has a misplaced array")),
        }
    }

    fn blob(&mut self) -> Result<&'a [u8]> {
        let length = self.variable(6)?;
        self.align();
        let start = self.offset as usize / 8;
        self.skip(length.saturating_mul(8))?;
        self.align();
        Ok(self.bytes.get(start..start + length as usize).unwrap_or_default())
    }
}

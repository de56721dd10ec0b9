//! Integer and floating-point literals.

use half::f16;

use crate::llvm::{ConstantKind, constants};

/// Decimal, `u0x...` or `s0x...`. A value must fit the width as either a signed or an unsigned number.
pub fn integer(text: &str, bits: u32) -> Option<ConstantKind> {
    if let (Ok(value), ..=64) = (text.parse::<i64>(), bits) {
        let fits = bits == 64 || matches!(value >> (bits - 1), -1..=1);
        return fits.then(|| constants::integer(bits, &[value as u64]));
    }
    let (digits, radix) = match text.as_bytes() {
        [b'u' | b's', b'0', b'x', _, ..] => (&text[3..], 16),
        [b'-', _, ..] => (&text[1..], 10),
        _ => (text, 10),
    };
    let mut words = vec![0u64; bits as usize / 64 + 1];
    for digit in digits.chars() {
        let mut carry = u128::from(digit.to_digit(radix)?);
        for word in &mut words {
            carry += u128::from(*word) * u128::from(radix);
            *word = carry as u64;
            carry >>= 64;
        }
        if carry != 0 || words[bits as usize / 64] >> (bits % 64) != 0 {
            return None;
        }
    }
    if text.starts_with('-') {
        let mut carry = true;
        for word in &mut words {
            (*word, carry) = (!*word).overflowing_add(carry.into());
        }
    } else if let (true, Some(top)) = (text.starts_with('s'), words.iter().rposition(|&word| word != 0)) {
        // LLVM takes the highest set bit as the sign.
        words[top] |= u64::MAX << words[top].ilog2();
        words[top + 1..].fill(u64::MAX);
    }
    Some(constants::integer(bits, &words))
}

/// The bits of a half, float or double. `payload` is the number in `+nan(0x1)`.
pub fn float(text: &str, payload: Option<u64>, width: u32) -> Option<u64> {
    let mantissa_bits = mantissa_bits(width);
    let negative = text.starts_with('-');
    let magnitude = text.strip_prefix(['-', '+']).unwrap_or(text);
    let infinity = (u64::MAX >> (65 - width)) >> mantissa_bits << mantissa_bits;
    let quiet = 1 << (mantissa_bits - 1);
    let payload = payload.filter(|&payload| payload < quiet);
    let bits = match magnitude.as_bytes() {
        b"inf" => infinity,
        b"qnan" => infinity | quiet,
        b"nan" => infinity | quiet | payload?,
        b"snan" => infinity | payload.filter(|&payload| payload != 0)?,
        [b'f', b'0', b'x', ..] => hex(&magnitude[3..]).filter(|bits| bits >> (width - 1) <= 1)?,
        [b'0', b'x', b'H', ..] => hex(&magnitude[3..]).filter(|&bits| width == 16 && bits <= 0xffff)?,
        [b'0', b'x', ..] if magnitude.contains('.') => {
            narrow_exactly(hex_fraction(&magnitude[2..])?.to_bits(), width)?
        }
        [b'0', b'x', ..] => narrow_exactly(hex(&magnitude[2..])?, width)?,
        [b'0'..=b'9', ..] if magnitude.contains('.') => match width {
            16 => f16::from_f64(magnitude.parse().ok()?).to_bits().into(),
            32 => magnitude.parse::<f32>().ok()?.to_bits().into(),
            _ => magnitude.parse::<f64>().ok()?.to_bits(),
        },
        _ => return None,
    };
    Some(bits | u64::from(negative) << (width - 1))
}

pub fn hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
}

fn mantissa_bits(width: u32) -> u32 {
    match width {
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

/// `1.8p3`, as in C.
fn hex_fraction(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.')?;
    let fraction = fraction.trim_end_matches('0');
    let mantissa = hex(&format!("0{whole}{fraction}"))?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - 4 * fraction.len() as i32;
    let factor = if exponent < 0 { 0.5 } else { 2.0 };
    Some((0..exponent.unsigned_abs().min(1200)).fold(mantissa as f64, |value, _| value * factor))
}

/// LLVM writes every width as the bits of the equal double. A NaN keeps its payload, which a cast would not promise.
fn narrow_exactly(double: u64, width: u32) -> Option<u64> {
    let value = f64::from_bits(double);
    if value.is_nan() {
        let dropped = 52 - mantissa_bits(width);
        let bits = double >> 63 << (width - 1) | (double >> dropped) & (u64::MAX >> (65 - width));
        return (double.trailing_zeros() >= dropped).then_some(bits);
    }
    let (bits, widened) = match width {
        16 => (f16::from_f64(value).to_bits().into(), f16::from_f64(value).to_f64()),
        32 => ((value as f32).to_bits().into(), f64::from(value as f32)),
        _ => (double, value),
    };
    (widened == value).then_some(bits)
}

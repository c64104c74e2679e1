//! The envelope of saves and shared progress: `VERSION.BASE64`, where the bytes are a run of
//! LEB128 numbers and then a checksum. It is spelt out here, not derived from Rust types, so that
//! changing a type cannot change the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use thiserror::Error;

use crate::phrase;
use crate::words::Phrase;

const VERSION: u32 = 1;

/// Why a save, or the progress in a link, cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum DecodeError {
    /// It was written by a later release.
    Newer,
    /// It was cut off or altered.
    Damaged,
}

impl DecodeError {
    /// What it displays, to say in any language.
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Newer => phrase!("fault-newer"),
            Self::Damaged => phrase!("fault-damaged"),
        }
    }
}

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    #[inline(never)]
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn index(&mut self, index: usize) {
        self.number(index as u64);
    }

    /// None is 0, and anything else one more than itself.
    pub fn optional(&mut self, number: Option<u64>) {
        self.number(number.map_or(0, |number| number.saturating_add(1)));
    }

    /// The text. Its checksum covers `context` too, which the reader must supply again.
    pub fn finish(mut self, context: &[u8]) -> String {
        let sum = checksum(context, &self.0);
        self.0.extend(sum);
        format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(self.0))
    }
}

pub(super) struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn open(text: &str, context: &[u8]) -> Result<Self, DecodeError> {
        let (version, body) = text.split_once('.').ok_or(DecodeError::Damaged)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(DecodeError::Newer),
            _ => return Err(DecodeError::Damaged),
        }
        let mut bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| DecodeError::Damaged)?;
        let (content, &sum) = bytes.split_last_chunk().ok_or(DecodeError::Damaged)?;
        // A fuzzer cannot guess checksums, and must reach what lies behind them.
        if sum != checksum(context, content) && !cfg!(fuzzing) {
            return Err(DecodeError::Damaged);
        }
        bytes.truncate(content.len());
        Ok(Self(bytes.into_iter()))
    }

    #[inline(never)]
    pub fn number(&mut self) -> Result<u64, DecodeError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.0.next().ok_or(DecodeError::Damaged)?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(DecodeError::Damaged)
    }

    /// A number that must fit in `T`.
    pub fn small<T: TryFrom<u64>>(&mut self) -> Result<T, DecodeError> {
        T::try_from(self.number()?).map_err(|_| DecodeError::Damaged)
    }

    pub fn optional(&mut self) -> Result<Option<u64>, DecodeError> {
        Ok(self.number()?.checked_sub(1))
    }

    pub fn finish(self) -> Result<(), DecodeError> {
        if self.0.as_slice().is_empty() { Ok(()) } else { Err(DecodeError::Damaged) }
    }
}

/// 32-bit FNV-1a.
fn checksum(context: &[u8], content: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    context.iter().chain(content).fold(0x811c_9dc5, mix).to_le_bytes()
}

//! The envelope of saves and shared progress: `VERSION.BASE64`, where the bytes are LEB128 numbers
//! and then a checksum. It is spelt out here, not derived from Rust types, so that changing a type
//! cannot change the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use thiserror::Error;

use crate::phrase;
use crate::words::Phrase;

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
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Newer => phrase!("fault-newer"),
            Self::Damaged => phrase!("fault-damaged"),
        }
    }
}

/// How the numbers are arranged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    /// One run, in a fixed order.
    Run = 1,
    /// Sections, each a tag, a length and that many bytes.
    Sections = 2,
}

impl Version {
    /// The version of `text`, and the rest of it.
    pub fn of(text: &str) -> Result<(Self, &str), DecodeError> {
        let (version, body) = text.split_once('.').ok_or(DecodeError::Damaged)?;
        match version.parse::<u32>() {
            Ok(1) => Ok((Self::Run, body)),
            Ok(2) => Ok((Self::Sections, body)),
            Ok(3..) => Err(DecodeError::Newer),
            _ => Err(DecodeError::Damaged),
        }
    }
}

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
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

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn section(&mut self, tag: u64, content: &[u8]) {
        self.number(tag);
        self.index(content.len());
        self.0.extend(content);
    }

    /// The text. Its checksum covers `context` too, which the reader must supply again.
    pub fn finish(mut self, version: Version, context: &[u8]) -> String {
        let sum = checksum(context, &self.0);
        self.0.extend(sum);
        format!("{}.{}", version as u8, URL_SAFE_NO_PAD.encode(self.0))
    }
}

pub(super) struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn of(bytes: Vec<u8>) -> Self {
        Self(bytes.into_iter())
    }

    pub fn open(text: &str, context: &[u8]) -> Result<(Version, Self), DecodeError> {
        let (version, body) = Version::of(text)?;
        let mut bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| DecodeError::Damaged)?;
        let (content, &sum) = bytes.split_last_chunk().ok_or(DecodeError::Damaged)?;
        // A fuzzer cannot guess checksums, and must reach what lies behind them.
        if sum != checksum(context, content) && !cfg!(fuzzing) {
            return Err(DecodeError::Damaged);
        }
        bytes.truncate(content.len());
        Ok((version, Self::of(bytes)))
    }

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

    /// All that is left, as tags and their contents.
    pub fn sections(mut self) -> Result<Vec<(u64, Vec<u8>)>, DecodeError> {
        let mut sections = Vec::new();
        while !self.is_empty() {
            let (tag, length) = (self.number()?, self.small()?);
            if length > self.0.len() {
                return Err(DecodeError::Damaged);
            }
            sections.push((tag, self.0.by_ref().take(length).collect()));
        }
        Ok(sections)
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_slice().is_empty()
    }

    pub fn finish(self) -> Result<(), DecodeError> {
        if self.is_empty() { Ok(()) } else { Err(DecodeError::Damaged) }
    }
}

fn checksum(context: &[u8], content: &[u8]) -> [u8; 4] {
    fingerprint(context.iter().chain(content).map(|&byte| byte.into())).to_le_bytes()
}

/// 32-bit FNV-1a, of bytes or of larger numbers.
pub(super) fn fingerprint(parts: impl Iterator<Item = u32>) -> u32 {
    parts.fold(0x811c_9dc5, |hash, part| (hash ^ part).wrapping_mul(0x0100_0193))
}

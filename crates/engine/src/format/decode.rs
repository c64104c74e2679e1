//! Turns a stream of bytes, in any common encoding, into numbered lines.

use super::MAX_FILE_BYTES;
use crate::phrase;
use crate::words::Phrase;

/// The opening bytes of files that people try, but which hold no text.
const NOT_TEXT: [(&[u8], Binary); 7] = [
    (b"PK\x03\x04", Binary::Zip),
    (b"\xD0\xCF\x11\xE0", Binary::Office),
    (b"\x1F\x8B", Binary::Gzip),
    (b"%PDF", Binary::Pdf),
    (b"\x89PNG", Binary::Picture),
    (b"\xFF\xD8\xFF", Binary::Picture),
    (b"GIF8", Binary::Picture),
];

#[derive(Clone, Copy, PartialEq)]
enum Binary {
    Zip,
    Office,
    Gzip,
    Pdf,
    Picture,
}

impl Binary {
    fn refusal(self) -> Phrase {
        match self {
            Self::Zip => phrase!("read-zip"),
            Self::Office => phrase!("read-office"),
            Self::Gzip => phrase!("read-gzip"),
            Self::Pdf => phrase!("read-pdf"),
            Self::Picture => phrase!("read-picture"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    /// UTF-8, or a legacy code page.
    Bytes,
    /// UTF-16 or UTF-32.
    Wide {
        unit: usize,
        big_endian: bool,
    },
    NotText(Binary),
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        if let Some((_, kind)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Self::NotText(*kind);
        }
        // Without a byte-order mark, the zero bytes of ASCII characters give the order away.
        let (unit, big_endian) = match start {
            [0xFF, 0xFE, 0, 0, ..] => (4, false),
            [0, 0, 0xFE, 0xFF, ..] => (4, true),
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, _, 0, ..] => (2, false),
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, ..] => (2, true),
            _ => return Self::Bytes,
        };
        Self::Wide { unit, big_endian }
    }
}

pub(super) enum Line<'a> {
    Text(&'a [u8]),
    TooLong,
}

pub(super) struct Lines {
    encoding: Encoding,
    /// Bytes that are not yet decoded.
    raw: Vec<u8>,
    high_surrogate: Option<u16>,
    text: Vec<u8>,
    /// Where the next line starts in `text`, and how far it is known to run.
    start: usize,
    scanned: usize,
    after_carriage_return: bool,
    /// The rest of an overlong line is being dropped.
    skipping: bool,
    /// The bytes of that line so far.
    skipped: usize,
    finished: bool,
    number: u64,
}

impl Lines {
    pub fn new() -> Self {
        Self {
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            high_surrogate: None,
            text: Vec::new(),
            start: 0,
            scanned: 0,
            after_carriage_return: false,
            skipping: false,
            skipped: 0,
            finished: false,
            number: 0,
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.text.drain(..self.start);
        self.scanned -= self.start;
        self.start = 0;
        match self.encoding {
            Encoding::Bytes => self.text.extend_from_slice(bytes),
            Encoding::NotText(_) => {}
            _ => {
                self.raw.extend_from_slice(bytes);
                self.decode();
            }
        }
    }

    pub fn finish(&mut self) {
        self.finished = true;
        self.decode();
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Whether an overlong line has gone on for so long that its end is not worth waiting for.
    pub fn is_endless(&self) -> bool {
        self.skipped > 10 * MAX_FILE_BYTES
    }

    /// Why the input is refused, if it is known not to be text.
    pub fn not_text(&self) -> Option<Phrase> {
        if let Encoding::NotText(kind) = self.encoding { Some(kind.refusal()) } else { None }
    }

    fn decode(&mut self) {
        if self.encoding == Encoding::Unknown && (self.raw.len() >= 4 || self.finished) {
            self.encoding = Encoding::of(&self.raw);
            if self.encoding == Encoding::Bytes {
                self.text = std::mem::take(&mut self.raw);
            }
        }
        let Encoding::Wide { unit, big_endian } = self.encoding else { return };
        for bytes in self.raw.chunks_exact(unit) {
            let append = |code, &byte| code << 8 | u32::from(byte);
            let code = if big_endian {
                bytes.iter().fold(0, append)
            } else {
                bytes.iter().rfold(0, append)
            };
            let symbol = match (self.high_surrogate.take(), code) {
                (_, 0xD800..0xDC00) => {
                    self.high_surrogate = Some(code as u16);
                    continue;
                }
                (Some(high), 0xDC00..0xE000) => {
                    char::decode_utf16([high, code as u16]).flatten().next()
                }
                _ => char::from_u32(code),
            };
            let symbol = symbol.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.text.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.raw.drain(..self.raw.len() / unit * unit);
    }

    /// The next whole line and its number. Lines end in LF, CRLF or CR.
    #[inline]
    pub fn next(&mut self) -> Option<(u64, Line<'_>)> {
        loop {
            if self.after_carriage_return && self.start < self.text.len() {
                self.after_carriage_return = false;
                self.start += usize::from(self.text[self.start] == b'\n');
                self.scanned = self.start;
            }
            let start = self.start;
            let end = memchr::memchr2(b'\n', b'\r', &self.text[self.scanned..]);
            let end = end.map_or(self.text.len(), |offset| self.scanned + offset);
            let (ended, too_long) = (end < self.text.len(), end - start > MAX_FILE_BYTES);
            self.scanned = end + usize::from(ended);
            if !ended && (start == end || !(self.finished || too_long || self.skipping)) {
                return None;
            }
            self.start = self.scanned;
            self.after_carriage_return = ended && self.text[end] == b'\r';
            self.skipped = if ended { 0 } else { self.skipped.saturating_add(end - start) };
            if !std::mem::replace(&mut self.skipping, !ended) {
                self.number += 1;
                let line =
                    if too_long { Line::TooLong } else { Line::Text(&self.text[start..end]) };
                return Some((self.number, line));
            }
        }
    }
}

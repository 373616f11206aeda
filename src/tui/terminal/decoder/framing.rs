//! Where one key or sequence ends and the next begins, by the grammar of ECMA-48.

use memchr::memmem;

pub(super) const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
pub(super) const PASTE_START: &[u8] = b"\x1b[200~";
pub(super) const PASTE_END: &[u8] = b"\x1b[201~";
pub(super) const FOREGROUND: &[u8] = b"\x1b]10;";
pub(super) const BACKGROUND: &[u8] = b"\x1b]11;";
/// Longer than any sequence but a paste, so that a stray opening cannot hold the keys for ever.
const LONGEST: usize = 256;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// One character, perhaps after ESC.
    Key,
    /// A named key, a mouse report, a paste, or something unknown of that form.
    Sequence,
    /// A control string, which is how a terminal answers in words.
    Answer,
    Damaged,
}

/// The kind and length of what `bytes` start with. `None` if that depends on what comes next.
/// `is_all` says that nothing does.
pub(super) fn first_piece(bytes: &[u8], is_all: bool) -> Option<(Piece, usize)> {
    let counted = |length: usize| match bytes.len() >= length {
        true => Some((Piece::Sequence, length)),
        false => is_all.then_some((Piece::Damaged, bytes.len())),
    };
    match bytes {
        [] => None,
        [ESC] => is_all.then_some((Piece::Key, 1)),
        [ESC, ESC, ..] => Some((Piece::Key, 1)),
        _ if bytes.starts_with(PASTE_START) => counted(memmem::find(bytes, PASTE_END)? + PASTE_END.len()),
        // The oldest mouse report, and the Linux console's F1 to F5, run on past their final byte.
        [ESC, b'[', b'M', ..] => counted(6),
        [ESC, b'[', b'[', ..] => counted(4),
        [ESC, b'[' | b'O', ..] => sequence(bytes, is_all),
        [ESC, b']' | b'P' | b'_' | b'^', ..] => control_string(bytes, is_all),
        [ESC, key @ ..] => character(key, is_all).map(|(piece, length)| (piece, 1 + length)),
        _ => character(bytes, is_all),
    }
}

fn character(bytes: &[u8], is_all: bool) -> Option<(Piece, usize)> {
    let bytes = &bytes[..bytes.len().min(4)];
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((Piece::Key, character.len_utf8())),
        None => Some((Piece::Damaged, str::from_utf8(bytes).err()?.error_len().or(is_all.then_some(1))?)),
    }
}

/// An opening, parameters, and one final byte.
fn sequence(bytes: &[u8], is_all: bool) -> Option<(Piece, usize)> {
    let run =
        |wanted: fn(&u8) -> bool| 2 + bytes[2..].iter().take(LONGEST).take_while(|it| wanted(it)).count();
    let (digits_end, end) = (run(u8::is_ascii_digit), run(|byte| (b' '..=b'?').contains(byte)));
    match bytes.get(end) {
        // rxvt ends a shifted key in `$`, which is otherwise no final byte.
        _ if digits_end > 2 && bytes.get(digits_end) == Some(&b'$') => {
            Some((Piece::Sequence, digits_end + 1))
        }
        Some(b'@'..=b'~') => Some((Piece::Sequence, end + 1)),
        None if !is_all => None,
        // These are Esc and the value O, and then other keys.
        _ if end == 2 || bytes[1] == b'O' => Some((Piece::Key, 2)),
        _ => Some((Piece::Damaged, end)),
    }
}

/// An opening, text, and BEL or `ESC \`. Without that ending, only a colour is not taken for keys.
fn control_string(bytes: &[u8], is_all: bool) -> Option<(Piece, usize)> {
    let colour_start = [FOREGROUND, BACKGROUND].into_iter().find(|start| bytes.starts_with(start));
    let fits = |byte: &&u8| match colour_start {
        Some(_) => byte.is_ascii_hexdigit() || b"rg:/#".contains(byte),
        None => !byte.is_ascii_control(),
    };
    let start = colour_start.map_or(2, <[u8]>::len);
    let end = start + bytes[start..].iter().take(LONGEST).take_while(fits).count();
    match bytes[end..] {
        [] | [ESC] if !is_all => None,
        [BEL, ..] if end > 2 => Some((Piece::Answer, end + 1)),
        [ESC, b'\\', ..] if end > 2 => Some((Piece::Answer, end + 2)),
        _ if colour_start.is_some() => Some((Piece::Damaged, end)),
        _ => Some((Piece::Key, 2)),
    }
}

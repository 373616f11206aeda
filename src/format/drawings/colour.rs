//! The colours of the web, and the inks that are nearest to them.

use crate::core::Ink;

/// Where each ink's hues end, in degrees round the colour wheel. Red has the rest too.
const HUES: [(f32, Ink); 7] = [
    (15.0, Ink::Red),
    (45.0, Ink::Orange),
    (70.0, Ink::Yellow),
    (160.0, Ink::Green),
    (188.0, Ink::Teal),
    (255.0, Ink::Blue),
    (335.0, Ink::Purple),
];
/// A colour whose red, green and blue are closer together than this is a grey.
const LEAST_CHROMA: f32 = 16.0;
/// A grey below this is as good as black.
const DARKEST_GREY: f32 = 80.0;
/// A grey above this cannot be told from the paper.
const LIGHTEST_GREY: f32 = 247.0;

/// The ink for a CSS colour. `None` for one that does not show: white, transparent or empty.
pub fn nearest_ink(colour: &str) -> Option<Ink> {
    let colour = colour.trim().to_ascii_lowercase();
    let Some([red, green, blue, opacity]) = channels(&colour) else {
        return match colour.as_str() {
            "" | "white" | "none" | "transparent" => None,
            "black" => Some(Ink::Plain),
            name => Ink::ALL.into_iter().find(|ink| name.contains(ink.name())).or(Some(Ink::Grey)),
        };
    };
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    if opacity == 0.0 || chroma < LEAST_CHROMA {
        let on_white = 255.0 - (255.0 - most) * opacity / 255.0;
        let ink = if on_white < DARKEST_GREY { Ink::Plain } else { Ink::Grey };
        return (on_white <= LIGHTEST_GREY).then_some(ink);
    }
    let sixths = match most {
        _ if most == red => (green - blue) / chroma,
        _ if most == green => 2.0 + (blue - red) / chroma,
        _ => 4.0 + (red - green) / chroma,
    };
    let hue = (60.0 * sixths).rem_euclid(360.0);
    Some(HUES.into_iter().find(|&(end, _)| hue < end).map_or(Ink::Red, |(_, ink)| ink))
}

/// Red, green, blue and opacity, each up to 255.
fn channels(colour: &str) -> Option<[f32; 4]> {
    let values: Option<Vec<f32>> = match colour.strip_prefix("rgb") {
        Some(rest) => {
            let numbers = rest.trim_matches(['a', '(', ')']).split(',').zip([1.0, 1.0, 1.0, 255.0]);
            numbers.map(|(number, scale)| Some(number.trim().parse::<f32>().ok()? * scale)).collect()
        }
        None => {
            let digits: Option<Vec<u32>> =
                colour.trim_start_matches('#').chars().map(|c| c.to_digit(16)).collect();
            let value = |digits: &[u32]| Some((16 * digits.first()? + digits.last()?) as f32);
            match digits? {
                // SudokuPad's shorthand writes black and white as `#0` and `#F`.
                digits if digits.len() == 1 => vec![value(&digits); 3].into_iter().collect(),
                digits => digits.chunks(if digits.len() < 6 { 1 } else { 2 }).map(value).collect(),
            }
        }
    };
    match values?[..] {
        [red, green, blue] => Some([red, green, blue, 255.0]),
        [red, green, blue, opacity] => Some([red, green, blue, opacity]),
        _ => None,
    }
}

/// A colour on which a black digit can still be read, unless it is black itself.
pub fn css(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "#000000",
        Ink::Grey => "#C8C8C8",
        Ink::Red => "#FFA0A0",
        Ink::Orange => "#FFC080",
        Ink::Yellow => "#F0E870",
        Ink::Green => "#90E890",
        Ink::Teal => "#70D8D0",
        Ink::Blue => "#A0C0FF",
        Ink::Purple => "#E0A0F0",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ink_is_nearest_to_its_own_colour() {
        assert_eq!(Ink::ALL.map(|ink| nearest_ink(css(ink))), Ink::ALL.map(Some));
    }

    #[test]
    fn colours_are_read_in_each_spelling() {
        for unseen in ["#FFF", "#F", "#ff000000", "rgba(0, 0, 0, 0)", "none", ""] {
            assert_eq!(nearest_ink(unseen), None, "{unseen}");
        }
        let seen = ["#0", "#0003", "CFCFCF", "#D0D0FF", "rgb(255, 0, 212)", "LightGreen", "#é"];
        let inks = [Ink::Plain, Ink::Grey, Ink::Grey, Ink::Blue, Ink::Purple, Ink::Green, Ink::Grey];
        assert_eq!(seen.map(nearest_ink), inks.map(Some));
    }
}

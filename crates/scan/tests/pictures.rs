//! Drawn grids, in a typeface that the network was not trained on, as a camera might show them.

use nonet_scan::{Picture, Point, Reading, Refusal, Trouble, scan, scan_within};

const CLASSIC: &str =
    ".....75.....9..37.3.4...986..2..36..8.92.64.5..64..1..697...8.1.51..8.....36.....";
const SIX: &str = ".....66.4.532...6..6...431.5.24.....";
const SIDE: f32 = 400.0;

/// The shade at each place in a picture of the tests' own, which lies on a grey table.
fn sheet(name: &str) -> impl Fn(f32, f32) -> f32 {
    let path = format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let image = image::open(path).unwrap().into_luma8();
    move |x, y| {
        image::imageops::interpolate_bilinear(&image, x, y).map_or(140.0, |it| it.0[0].into())
    }
}

fn picture(width: usize, height: usize, shade: impl Fn(f32, f32) -> f32) -> Picture {
    let pixels =
        (0..width * height).map(|at| shade((at % width) as f32, (at / width) as f32) as u8);
    Picture::from_grey(width, height, &pixels.collect::<Vec<u8>>()).unwrap()
}

fn plain(name: &str) -> Picture {
    picture(400, 400, sheet(name))
}

/// Turned by `angle`, tilted away, curled, dim on one side, and noisy.
fn photo(name: &str, angle: f32) -> Picture {
    let (sheet, (sine, cosine)) = (sheet(name), angle.sin_cos());
    picture(640, 640, |x, y| {
        let [across, down] = [x, y].map(|it| (it - 320.0) / (1.0 + (y - 320.0) * 0.0004));
        let (u, v) = (across * cosine - down * sine + 200.0, across * sine + down * cosine + 200.0);
        let noise = ((x * 12.9898 + y * 78.233).sin() * 43_758.547).fract() * 4.0;
        sheet(u, v + 7.0 * (u / 90.0).sin()) * (0.25 + x / 1400.0) + 20.0 + noise
    })
}

#[track_caller]
fn only(picture: &Picture) -> Reading {
    let mut readings = scan(picture).unwrap();
    assert_eq!(readings.len(), 1);
    readings.remove(0)
}

#[test]
fn clean_grids_are_read_with_no_doubt_and_notes_are_not_digits() {
    for (name, line) in
        [("printed", CLASSIC), ("dark-notes", CLASSIC), ("six", SIX), ("four", "1.....2..3.....4")]
    {
        let reading = only(&plain(name));
        assert_eq!(reading.puzzle(), line.parse().unwrap(), "{name}");
        assert_eq!((reading.doubtful, reading.trouble), (vec![], None), "{name}");
    }
}

#[test]
fn a_photo_is_read_at_any_angle_in_poor_light() {
    for turn in 0..12 {
        assert_eq!(
            only(&photo("printed", turn as f32 * 0.53)).puzzle().to_string(),
            CLASSIC,
            "{turn}"
        );
    }
}

#[test]
fn boxes_may_stand_on_end() {
    let six = sheet("six");
    // Each cell moves to its mirror image, and stays upright.
    let transposed = picture(400, 400, |x, y| {
        let [(column, across), (row, down)] =
            [x, y].map(|it| (((it - 20.0) / 60.0).floor(), (it - 20.0).rem_euclid(60.0)));
        six(20.0 + row * 60.0 + across, 20.0 + column * 60.0 + down)
            .min(if across < 2.0 || down < 2.0 { 90.0 } else { 255.0 })
    });
    assert_eq!(only(&transposed).puzzle().shape().to_string(), "3x2");
}

#[test]
fn each_of_several_grids_is_read() {
    let (printed, six) = (sheet("printed"), sheet("six"));
    let page = picture(800, 400, |x, y| if x < SIDE { printed(x, y) } else { six(x - SIDE, y) });
    let mut lines: Vec<_> = scan(&page).unwrap().iter().map(|it| it.puzzle().to_string()).collect();
    lines.sort_by_key(String::len);
    assert_eq!(lines, [SIX, CLASSIC]);
}

#[test]
fn several_grids_come_across_and_then_down_whichever_way_the_page_lies() {
    let sheets = ["four", "six", "printed", "four"].map(sheet);
    let page = |x: f32, y: f32| {
        // The right-hand column stands a little higher, as on a tilted page.
        let y = if x < SIDE { y - 15.0 } else { y };
        sheets[usize::from(x >= SIDE) + 2 * usize::from(y >= SIDE)](x % SIDE, y % SIDE)
    };
    for shot in [picture(800, 815, page), picture(815, 800, |x, y| page(y, 814.0 - x))] {
        let sizes = scan(&shot).unwrap().into_iter().map(|it| it.puzzle().shape().size());
        assert_eq!(sizes.collect::<Vec<_>>(), [4, 6, 9, 4]);
    }
}

#[test]
fn rough_corners_will_do_either_way_round() {
    let mut corners =
        [(28.0, 14.0), (372.0, 26.0), (388.0, 374.0), (13.0, 388.0)].map(|(x, y)| Point::new(x, y));
    for _ in 0..2 {
        assert_eq!(scan_within(&plain("printed"), corners).unwrap().puzzle().to_string(), CLASSIC);
        corners.reverse();
    }
    assert_eq!(scan_within(&plain("printed"), [Point::new(5.0, 5.0); 4]), Err(Refusal::NoGrid));
}

#[test]
fn digits_that_make_no_puzzle_are_never_sure() {
    let printed = sheet("printed");
    let reading =
        only(&picture(400, 400, |x, y| printed(x, if y > 260.0 { y - 240.0 } else { y })));
    assert!(reading.trouble == Some(Trouble::NotOneSolution) && !reading.doubtful.is_empty());
}

#[test]
fn what_cannot_be_read_is_named() {
    let ruled = |cells: f32| {
        let is_line = move |it: f32| (it - 20.0).rem_euclid(480.0 / cells) < 2.0;
        let is_inside = |it: f32| (20.0..502.0).contains(&it);
        picture(520, 520, move |x, y| {
            if is_inside(x) && is_inside(y) && (is_line(x) || is_line(y)) { 0.0 } else { 250.0 }
        })
    };
    assert_eq!(scan(&plain("killer")), Err(Refusal::Cages));
    assert_eq!(scan(&plain("handwritten")), Err(Refusal::Handwriting));
    assert_eq!(scan(&ruled(9.0)), Err(Refusal::NoDigits));
    assert_eq!(scan(&ruled(16.0)), Err(Refusal::LargeGrid(16)));
    assert_eq!(
        scan(&picture(300, 500, |x, y| ((x * 12.9898 + y * 78.233).sin() * 43758.547)
            .rem_euclid(255.0))),
        Err(Refusal::NoGrid)
    );
}

#[test]
fn no_size_of_picture_is_a_fault() {
    for (width, height) in [(1, 1), (2, 9_000), (9_000, 1), (71, 71)] {
        let stripes = picture(width, height, |x, y| (x + y) % 7.0 * 40.0);
        assert!(scan(&stripes).is_err());
        let far =
            [(-9e9, -9e9), (9e9, 0.0), (9e9, 9e9), (f32::NAN, 9e9)].map(|(x, y)| Point::new(x, y));
        assert!(scan_within(&stripes, far).is_err());
    }
    assert_eq!(Picture::fitted(8_000, 6_000), (1_366, 1_024));
    assert_eq!(Picture::from_grey(2, 2, &[0; 3]), None);
}

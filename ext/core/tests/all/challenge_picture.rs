//! The picture of the challenge's two functions.

use amidakuji_core::*;
use proptest::prelude::*;

use crate::common::{Plan, picture, plans, seeded};

pub fn drawn(board: &Board, start: Option<Line>) -> Result<String> {
    let picture = ChallengePicture::new(board, start);
    let mut text = vec![b' '; picture.size()?];
    picture.draw(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into())
}

#[test]
fn a_row_with_no_rung_and_a_path_that_goes_both_ways() -> Result<()> {
    let board = Plan { width: 3, height: 4, rungs: vec![[1, 1], [2, 2], [2, 4]] }.build()?;
    assert_eq!(drawn(&board, None)?, "1 2 3\n|-| |\n| |-|\n| | |\n| |-|\n1 2 3\n");
    let start = board.line("start", 1)?;
    assert_eq!(drawn(&board, Some(start))?, "1 2 3\nxxx |\n| xxx\n| | x\n| xxx\n1 2 3\n");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_is_the_ascii_picture_with_a_small_x(plan in plans(130, 5), start in any::<u32>()) {
        let board = plan.build()?;
        let start = board.line("start", (start % plan.width + 1).into())?;
        let options = TextOptions { paths: Paths::From(start), ..TextOptions::default() };
        let ascii = picture(&board, Format::Ascii(options))?;
        prop_assert_eq!(drawn(&board, Some(start))?, ascii.replace('X', "x"));
    }
}

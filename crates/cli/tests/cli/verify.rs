use crate::{Ran, freecell, piped, reference_deal, run};

/// Verifies moves, given on standard input, against a board given as a file.
fn on_board(board: &str, moves: &str, flags: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, board).unwrap();
    piped(
        moves,
        &format!("verify {} - {flags}", file.path().display()),
    )
}

#[test]
fn it_accepts_the_wins_of_fc_solve() {
    let formats = [
        "-m -snx",
        "-m -snx -l lg",
        "-m",
        "-p -t -sam",
        "-p -t -sam -snx",
        "-sam",
        "-t -sam -snx",
    ];
    for (deal, format) in (1..=20).zip(formats.iter().cycle()) {
        let args: Vec<&str> = format.split(' ').collect();
        let moves = run("fc-solve", &args, reference_deal(deal)).exits(0);
        assert!(
            piped(moves, &format!("verify {deal} -"))
                .exits(0)
                .contains("won in")
        );
    }
}

#[test]
fn fc_solve_reads_the_boards_that_we_print() {
    use freecell_rules::{CellCount, DealNumber, Position};

    let mut position = Position::deal(DealNumber::new(617).unwrap(), CellCount::STANDARD);
    for mv in ["7a", "7b", "7c", "b7", "1b", "71", "7h", "83"] {
        position.play(mv.parse().unwrap()).unwrap();
    }
    let board = position.to_string();
    on_board(
        &board,
        &run("fc-solve", &["-m", "-snx"], &board).exits(0),
        "",
    )
    .exits(0);
}

#[test]
fn it_reads_our_own_output() {
    for flags in ["", "--json", "--max-moves 52 --budget 100000"] {
        piped(freecell(&format!("solve 12 {flags}")).stdout, "verify 12 -").exits(0);
    }
    let five_cells = freecell("solve 11982 --cells 5").exits(0);
    piped(&five_cells, "verify 11982 - --cells 5").exits(0);
    assert!(
        piped(&five_cells, "verify 11982 -")
            .exits(1)
            .contains("is illegal")
    );
}

#[test]
fn the_first_illegal_move_is_numbered_quoted_and_explained() {
    assert_eq!(
        piped("Game 617\n7a 7b\n1A 1h", "verify 617 -").exits(1),
        "Deal 617 with 4 cells: move 3, \"1A\" on line 3, is illegal: that cell already holds a card\n"
    );
}

#[test]
fn an_unfinished_game_is_no_win() {
    let text = piped("7a 7b", "verify 617 -").exits(1);
    assert!(text.ends_with("unfinished after 2 legal moves, with 52 cards left to go home\n"));
    assert!(piped("", "verify 617 -").exits(1).contains("unfinished"));
}

#[test]
fn a_mistyped_move_is_unreadable_input() {
    piped("7a\n7z\n7b", "verify 617 -").is_refused("line 2: \"7z\"");
    piped("nothing to see", "verify 617 -").is_refused("no moves");
}

/// A run of three lies on the nine of spades.
const ENDGAME: &str = "Founds: H-T C-K D-K S-8\nKS 9S QS JH TS\nKH QH JS\n:\n:\n:\n:\n:\n:\n";

#[test]
fn a_catalogue_leaves_out_automatic_moves_and_run_lengths() {
    assert!(
        on_board(ENDGAME, "13", "--autoplay")
            .exits(0)
            .ends_with("won in 9 moves\n")
    );
    assert!(
        on_board(ENDGAME, "13", "")
            .exits(1)
            .contains("win with --autoplay")
    );
    assert!(
        on_board(ENDGAME, "13v1", "--autoplay")
            .exits(1)
            .contains("unfinished")
    );
}

#[test]
fn moves_after_the_win_are_passed_over_in_a_catalogue_alone() {
    assert!(on_board(ENDGAME, "13 1b", "--autoplay").exits(0).ends_with(
        "won in 9 moves; passed over 1 move left after the win, from \"1b\" on line 1\n"
    ));
    let win = "13v3 1h 3h 2h 3h 2h 3h 2h 1h";
    on_board(ENDGAME, win, "").exits(0);
    assert!(
        on_board(ENDGAME, &format!("{win} 1b"), "")
            .exits(1)
            .contains("already won")
    );
}

#[test]
fn output_of_fc_solve_that_is_not_read_names_the_flags_to_use() {
    let output = |flags: &[&str]| run("fc-solve", flags, reference_deal(4)).exits(0);
    let verdict = piped(output(&["-m", "-sn"]), "verify 4 -").exits(1);
    assert!(verdict.contains("is illegal") && verdict.ends_with("use -snx\n"));
    piped(output(&[]), "verify 4 -").is_refused("-m -snx");
    let verdict = piped(output(&["-m", "-snx"]), "verify 4 - --autoplay").exits(1);
    assert!(verdict.ends_with("win without --autoplay\n"));
}

#[test]
fn each_position_that_fc_solve_shows_is_won_by_the_rest_of_its_solution() {
    for (flags, cells) in [("-sam", 4), ("-p -sam", 4), ("-t -sam", 6)] {
        let flags = format!("{flags} -l lg --freecells-num {cells}");
        let args: Vec<&str> = flags.split(' ').collect();
        let output = run("fc-solve", &args, reference_deal(24)).exits(0);
        let steps: Vec<&str> = output.split_inclusive("====================").collect();
        assert!(steps.len() > 50);
        for index in (0..steps.len() - 1).step_by(7) {
            let rest = steps[index + 1..].concat();
            on_board(steps[index], &rest, &format!("--cells {cells}")).exits(0);
        }
    }
}

#[test]
fn fc_solve_shifts_blank_cells_when_it_reads_them() {
    let board = "Foundations: H-K C-K D-K S-Q\nFreecells:      KS\n:\n:\n:\n:\n:\n:\n:\n:\n";
    on_board(board, "bh", "").exits(0);
    let moves = run("fc-solve", &["-m", "-snx"], board).exits(0);
    assert!(
        on_board(board, &moves, "")
            .exits(1)
            .contains("filled from the left")
    );
}

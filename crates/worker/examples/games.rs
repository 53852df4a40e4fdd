//! Prints what `bench/coach.js` asks about, as lines of JSON: the hardest known positions, then
//! one seeded game a line.
//!
//! The argument is how many games, and they are played on deals 1 to that number.

use fastrand::Rng;
use freecell_coach::Coach;
use freecell_protocol::{Answer, Request, Tagged};
use freecell_rules::{CellCount, DealNumber, Move, Position};
use freecell_solver::{Options, Solver, Verdict};
use serde_json::{Value, json};

struct Player {
    rng: Rng,
    solver: Solver,
}

/// A game under way, with autoplay on.
struct Game {
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    fn new(start: &Position) -> Game {
        Game {
            position: start.clone(),
            moves: Vec::new(),
        }
    }

    fn play(&mut self, mv: Move) {
        self.position.play(mv).expect("a legal move");
        self.moves.push(mv);
        self.moves.extend(self.position.autoplay());
    }
}

impl Player {
    fn verdict(&mut self, position: &Position) -> Verdict {
        self.solver.solve(position, Options::default()).verdict
    }

    /// Plays up to `count` moves of a win, if there is one.
    fn play_well(&mut self, game: &mut Game, count: usize) {
        let options = Options::default().short().budget(1_000);
        for _ in 0..count {
            match self
                .solver
                .solve(&game.position, options)
                .verdict
                .solution()
            {
                Some([mv, ..]) => game.play(*mv),
                _ => break,
            }
        }
    }

    /// Some good moves, then some random ones; and the first lost position, if there is one.
    fn careless(&mut self, start: &Position) -> (Game, Option<Position>) {
        let mut game = Game::new(start);
        let good = self.rng.usize(0..10);
        self.play_well(&mut game, good);
        let mut first_lost = None;
        for _ in 0..self.rng.usize(1..=15) {
            if let Some(mv) = self.rng.choice(game.position.legal_moves()) {
                game.play(mv);
            }
            if first_lost.is_none() && self.verdict(&game.position) == Verdict::Unsolvable {
                first_lost = Some(game.position.clone());
            }
        }
        (game, first_lost)
    }

    /// A win of at least 100 moves, with random moves that do not lose spread along it.
    fn rambling(&mut self, start: &Position) -> Game {
        let mut game = Game::new(start);
        while let Verdict::Solved(win) = self.verdict(&game.position)
            && let Some(&good) = win.first()
        {
            let is_short = game.moves.len() + win.len() < 100;
            let stray = self.rng.choice(game.position.legal_moves()).filter(|&mv| {
                let next = game.position.after(&[mv]).expect("a legal move");
                is_short && self.verdict(&next).solution().is_some()
            });
            game.play(stray.unwrap_or(good));
            let good_moves = self.rng.usize(0..3);
            self.play_well(&mut game, good_moves);
        }
        game
    }
}

/// What the coach answers natively, for the browser's answers to be compared with.
fn answers(body: Request) -> Vec<Answer> {
    let mut coach = Coach::new();
    coach.ask(Tagged { id: 0, body });
    let steps = std::iter::from_fn(|| coach.is_busy().then(|| coach.step()));
    steps.flatten().map(|answer| answer.body).collect()
}

/// Positions at the limit of a browser's memory, with the win that `freecell solve` finds, if any.
fn hardest(player: &mut Player) -> Vec<Value> {
    let lost = "1h 13 41 7a 76 1b 8c b1 71 17 31 73 75 4b 84 42 58 38 35";
    let describe = |(number, played): (u64, &str)| {
        let deal = DealNumber::new(number).expect("a deal number");
        let moves: Vec<Move> = played.split_whitespace().flat_map(str::parse).collect();
        let position = Position::deal(deal, CellCount::STANDARD)
            .after(&moves)
            .expect("legal moves");
        let verdict = player.verdict(&position);
        let name = format!("Deal {number} after {} moves", moves.len());
        json!({ "name": name, "position": position, "win": verdict.solution() })
    };
    [(57_148, ""), (739_671, ""), (94_717_719, ""), (43, lost)]
        .map(describe)
        .into()
}

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let mut player = Player {
        rng: Rng::with_seed(1),
        solver: Solver::new(),
    };
    println!("{}", json!(hardest(&mut player)));
    for number in (1..=count.unwrap_or(200)).filter_map(DealNumber::new) {
        let start = Position::deal(number, CellCount::STANDARD);
        let (careless, first_lost) = player.careless(&start);
        let day = 20_453 + number.get() as i32;
        let game = json!({
            "start": start,
            "careless": careless.moves,
            "position": careless.position,
            "firstLost": first_lost,
            "rambling": player.rambling(&start).moves,
            "day": day,
            "daily": answers(Request::Daily { day }),
            "assessed": answers(Request::Assess { start: start.clone() }),
        });
        println!("{game}");
    }
}

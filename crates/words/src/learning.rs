//! Lessons and puzzles.

use freecell_game::learning::{Aim, Exercise, Fault, Lesson, Mistake, Task, Verdict};
use freecell_rules::Position;

use crate::Words;

phrases! {
    pub learn "Leçons et problèmes" | "Lessons and puzzles";
    pub lessons "Leçons" | "Lessons";
    pub lessons_offer "Apprendre à jouer en 3 minutes" | "Learn to play in 3 minutes";
    pub no_thanks "Non merci" | "No thanks";
    pub lesson_done "terminée" | "done";
    pub next_lesson "Leçon suivante" | "Next lesson";
    pub play_easy_deal "Jouer une partie facile" | "Play an easy game";
    pub leave_study "Revenir au jeu" | "Back to the game";
    pub leave_lesson "Quitter" | "Leave";
    pub(crate) no_such_lesson(text: &str) "{text} ne désigne aucune leçon." | "{text} names no lesson.";
    lesson_number(number: usize, count: usize, title: &str) "Leçon {number}/{count} · {title}"
        | "Lesson {number}/{count} · {title}";

    build_down "Dans une colonne, les cartes descendent en alternant rouge et noir. Faites glisser le 10 de pique sur un valet rouge, pour dégager le 9 de cœur."
        | "In a column, cards go down in rank, red and black in turn. Drag the 10 of spades onto a red jack, to free the 9 of hearts.";
    build_up "Les piles de base, à droite, montent de l’as au roi : cœur sur cœur, pique sur pique. Posez le 9 de cœur sur le 8 de cœur."
        | "The foundations, on the right, go up from ace to king, each in its own suit. Put the 9 of hearts on the 8 of hearts.";
    moves_learnt "Gagné ! Le but du jeu est de ranger ainsi toutes les cartes. Quand il ne reste qu’à les monter, elles y vont toutes seules."
        | "You won! The aim of the game is to send every card home like this. Once nothing is in their way, they go by themselves.";
    use_cells "Chaque case libre, à gauche, accueille une carte, n’importe laquelle. Servez-vous-en pour dégager le 8 de pique."
        | "Each free cell, on the left, holds one card, any card. Use them to free the 8 of spades.";
    cells_learnt "Bravo ! Les cases sont peu nombreuses : avant d’en remplir une, demandez-vous comment la carte en sortira."
        | "Well done! Cells are few: before you fill one, ask yourself how the card will get out.";
    carry_run "Des cartes qui se suivent en alternant rouge et noir forment une série, qui se déplace d’un bloc. Prenez le valet de pique et posez-le, avec le 10 et le 9, sur la dame de carreau."
        | "Cards in sequence, red and black in turn, make a run, which moves as one. Take the jack of spades, with the 10 and the 9, to the queen of diamonds.";
    carry_to_empty(limit: usize, halved: usize) "La place libre limite les séries : ici {limit} cartes, mais {halved} seulement vers une colonne vide. Portez-y le roi et la dame pour dégager le 8 de pique."
        | "Free room limits a run: {limit} cards here, but only {halved} to an empty column. Move the king and queen there to free the 8 of spades.";
    free_cards(cards: &str) "Dégagez {cards}." | "Free {cards}.";
    runs_learnt "Bravo ! Une série voyage en fait carte par carte, par les cases et les colonnes vides. La colonne d’arrivée ne peut pas servir d’étape : d’où sa limite plus basse."
        | "Well done! A run really travels card by card, through cells and empty columns. Its destination cannot be a stop on the way, hence the lower limit.";
    dig_ace "Une pile de base commence par son as. Dégagez l’as de pique : trois cartes à déplacer, et deux cases seulement…"
        | "A foundation starts with its ace. Dig out the ace of spades: three cards to move, and only two cells…";
    aces_learnt "Bravo ! Un seul as retenait toutes ces cartes. Au début d’une partie, repérez les quatre as et dégagez-les tôt."
        | "Well done! One ace held all those cards back. At the start of a game, find the four aces and dig them out early.";
    empty_a_column "Une colonne vide double la longueur permise d’une série. Videz-en une, puis portez la dame de cœur et sa série sur un roi noir pour dégager le 6 de pique."
        | "An empty column doubles how long a run may be. Empty one, then take the queen of hearts and her run to a black king to free the 6 of spades.";
    columns_learnt "Bravo ! Une colonne vide vaut mieux qu’une case : elle accueille toute une série, ou aide à en porter une deux fois plus longue."
        | "Well done! An empty column is worth more than a cell: it takes a whole run, or helps to carry one twice as long.";
    spare_low_cards "Dégagez le 2 et le 3 de pique. Le 10 et le 9 iraient bien sur le valet de cœur… mais n’enterrez pas une petite carte !"
        | "Free the 2 and the 3 of spades. The 10 and the 9 would fit on the jack of hearts… but do not bury a low card!";
    low_cards_learnt "Bravo ! Avant de poser des cartes sur une colonne, regardez ce qu’elle cache. Vous en savez assez pour une vraie partie."
        | "Well done! Before you build on a column, look at what it hides. You know enough for a real game.";
    slipped_away(cards: &str) "Plus moyen de dégager {cards} depuis cette position. Réessayez autrement !"
        | "From here, there is no way left to free {cards}. Try another way!";

    pub puzzle_level(level: usize) "Problèmes · niveau {level}" | "Puzzles · level {level}";
    pub puzzles_are "Des fins de partie à terminer en un minimum de coups. Vos erreurs y reviennent quelques jours plus tard."
        | "Endgames to finish in the fewest moves. Your own mistakes come back here a few days later.";
    pub puzzle "Problème" | "Puzzle";
    pub puzzle_of_level(level: usize) "Problème · niveau {level}" | "Puzzle · level {level}";
    pub own_puzzle "Tiré de vos parties" | "From your games";
    pub solve_puzzles "Résoudre un problème" | "Solve a puzzle";
    pub mistakes_due(count: usize) "Erreurs à revoir : {count}" | "Mistakes to go over: {count}";
    pub next_puzzle "Problème suivant" | "Next puzzle";
    pub skip "Passer" | "Skip";
    pub exercise_link "Lien vers cette position à résoudre" | "Link to this position to solve";
    checking "Le coach vérifie…" | "The coach is checking…";
    pub preparing_puzzle "Le coach prépare le problème…" | "The coach is preparing the puzzle…";
    pub not_a_puzzle "Impossible de tirer un problème de cette position : le coach n’y a pas prouvé de solution, ou il n’y reste rien à chercher."
        | "This position makes no puzzle: the coach has proved no solution, or nothing is left to find.";
    pub moves_used(used: usize, allowed: usize) "Coups joués : {used} sur {allowed}" | "Moves played: {used} of {allowed}";
    finish_within(moves: &str) "Terminez en {moves}. Les montées aux piles de base ne comptent pas."
        | "Finish in {moves}. Moves to the foundations do not count.";
    find_best "Trouvez le meilleur coup : celui qui mène à la victoire la plus courte."
        | "Find the best move: one that leads to the shortest win.";
    find_rescue "Trouvez un coup après lequel la partie peut encore être gagnée."
        | "Find a move after which the game can still be won.";
    you_wasted(play: &str) "Votre coup avait allongé la partie : {play}. Trouvez le meilleur."
        | "Your move made the game longer: {play}. Find the best one.";
    you_lost(play: &str) "Votre coup avait fait perdre la partie : {play}. Trouvez-en un qui la sauve."
        | "Your move lost the game: {play}. Find one that saves it.";
    good_so_far(moves: &str) "C’est juste. Encore {moves}." | "Right so far. {moves} to go.";
    cannot_finish(moves: &str) "Non : il n’est plus possible de terminer en {moves}." | "No: it can no longer be finished in {moves}.";
    finished_late(used: &str, allowed: usize) "Terminé en {used}, mais c’est possible en {allowed}." | "Finished in {used}, but it can be done in {allowed}.";
    not_the_best "Non : un autre coup gagne plus vite." | "No: another move wins sooner.";
    now_lost "Non : la partie ne peut plus être gagnée." | "No: the game can no longer be won.";
    move_undecided "Le coach n’a pas pu juger ce coup. Essayez-en un autre." | "The coach could not judge that move. Try another.";
    finished_in(moves: &str) "Réussi en {moves} : impossible de faire moins !" | "Solved in {moves}: it cannot be done in fewer!";
    best_found "Bien vu : aucun coup ne gagne plus vite !" | "Well spotted: no move wins sooner!";
    rescue_found "Bien vu : la partie peut encore être gagnée !" | "Well spotted: the game can still be won!";
}

impl Words {
    /// "Free cells".
    pub fn lesson_title(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Moves => self.pick("Les coups", "The moves"),
            Lesson::Cells => self.pick("Les cases libres", "Free cells"),
            Lesson::Runs => self.pick("Les séries", "Runs"),
            Lesson::Aces => self.pick("Dégager un as", "Digging out an ace"),
            Lesson::EmptyColumn => self.pick("Vider une colonne", "Emptying a column"),
            Lesson::LowCards => self.pick("Les petites cartes", "Low cards"),
        }
    }

    /// "Lesson 2/6 · Free cells".
    pub fn lesson_heading(self, lesson: Lesson) -> String {
        let title = self.lesson_title(lesson);
        self.lesson_number(lesson.index() + 1, Lesson::ALL.len(), title)
    }

    /// What the coach says of an exercise as it stands. `own` is the player's mistake that it
    /// brings back.
    pub fn exercise(self, exercise: &Exercise, own: Option<&Mistake>) -> String {
        let position = exercise.game().position();
        match (exercise.task(), exercise.verdict()) {
            (Task::Lesson(lesson), Verdict::Solved) => self.lesson_learnt(lesson),
            (Task::Lesson(lesson), Verdict::Wrong(_)) => {
                self.slipped_away(&self.targets(lesson, position))
            }
            (Task::Lesson(lesson), _) => self.lesson_prompt(lesson, position),
            (Task::Puzzle(_), Verdict::Wrong(Fault::Lost)) => self.now_lost(),
            (Task::Puzzle(_), Verdict::Checking) => self.checking(),
            (Task::Puzzle(_), Verdict::Unknown) => self.move_undecided(),
            (Task::Puzzle(Aim::Finish), _) => self.endgame(exercise),
            (Task::Puzzle(_), Verdict::Wrong(Fault::TooLong)) => self.not_the_best(),
            (Task::Puzzle(Aim::BestMove), Verdict::Solved) => self.best_found(),
            (Task::Puzzle(Aim::KeepWin), Verdict::Solved) => self.rescue_found(),
            (Task::Puzzle(aim), _) => {
                let played = own.map(|mistake| self.play(&mistake.position, mistake.played));
                match (aim, played) {
                    (Aim::KeepWin, Some(played)) => self.you_lost(&played),
                    (Aim::KeepWin, None) => self.find_rescue(),
                    (_, Some(played)) => self.you_wasted(&played),
                    (_, None) => self.find_best(),
                }
            }
        }
    }

    fn endgame(self, exercise: &Exercise) -> String {
        let (used, allowed) = (exercise.moves_used(), exercise.moves_allowed().unwrap_or(0));
        match exercise.verdict() {
            Verdict::Solved => self.finished_in(&self.moves(allowed)),
            Verdict::Wrong(_) if exercise.game().position().is_won() => {
                self.finished_late(&self.moves(used), allowed)
            }
            Verdict::Wrong(_) => self.cannot_finish(&self.moves(allowed)),
            Verdict::OnTrack if used > 0 => self.good_so_far(&self.moves(allowed - used)),
            _ => self.finish_within(&self.moves(allowed)),
        }
    }

    fn lesson_prompt(self, lesson: Lesson, position: &Position) -> String {
        let limits = position.limits();
        match (lesson, lesson.cards_to_move(position), limits.to_empty) {
            (Lesson::Moves, 0, _) => self.build_up(),
            (Lesson::Moves, ..) => self.build_down(),
            (Lesson::Cells, ..) => self.use_cells(),
            (Lesson::Runs, 5, _) if limits.to_column >= 3 => self.carry_run(),
            (Lesson::Runs, 2, Some(halved @ 2..)) => self.carry_to_empty(limits.to_column, halved),
            (Lesson::Runs, ..) => self.free_cards(&self.targets(lesson, position)),
            (Lesson::Aces, ..) => self.dig_ace(),
            (Lesson::EmptyColumn, ..) => self.empty_a_column(),
            (Lesson::LowCards, ..) => self.spare_low_cards(),
        }
    }

    fn lesson_learnt(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Moves => self.moves_learnt(),
            Lesson::Cells => self.cells_learnt(),
            Lesson::Runs => self.runs_learnt(),
            Lesson::Aces => self.aces_learnt(),
            Lesson::EmptyColumn => self.columns_learnt(),
            Lesson::LowCards => self.low_cards_learnt(),
        }
    }

    /// The cards still to be freed: "the 2 of spades and the 3 of spades".
    fn targets(self, lesson: Lesson, position: &Position) -> String {
        let cards = lesson.covered_targets(position);
        let names = cards.into_iter().map(|card| self.the_card(card));
        names.collect::<Vec<_>>().join(self.pick(" et ", " and "))
    }
}

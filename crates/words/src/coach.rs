//! What the coach says, and the panel that steps through a game.

use freecell_protocol::{Cause, Goal, Reason, Solution};
use freecell_rules::Position;

use crate::Words;

phrases! {
    pub coach "Coach" | "Coach";
    pub hint_is(play: &str) "{play}. Un second appui joue ce coup." | "{play}. Press again to play it.";
    for_uncovering(card: &str) "pour dégager {card}" | "to uncover {card}";
    for_clearing "pour faire de la place sans aucun risque" | "to make room at no risk";
    for_emptying(number: usize) "pour vider la colonne {number}" | "to empty column {number}";
    for_leaving_cell(card: &str) "pour sortir {card} de sa case" | "to get {card} out of its cell";
    for_freeing_cell "pour libérer une case" | "to free a cell";
    for_building_run(cards: &str) "pour former une série de {cards}" | "to build a run of {cards}";
    for_winning "pour gagner la partie" | "to win the game";
    goal_in(goal: &str, moves: &str) "{goal}, en {moves}" | "{goal}, in {moves}";
    pub winnable "Gagnable" | "Winnable";
    pub lost "Perdue" | "Lost";
    pub not_known "Indéterminé" | "Not known";
    pub live_verdict "Verdict en direct" | "Live verdict";
    pub still_winnable "La partie peut encore être gagnée." | "The game can still be won.";
    pub position_lost "Cette position ne peut plus être gagnée : le solveur l’a prouvé."
        | "This position can no longer be won: the solver has proved it.";
    pub deal_lost(cells: &str) "Cette donne est impossible à gagner {cells} : le solveur l’a prouvé."
        | "This deal cannot be won {cells}: the solver has proved it.";
    pub try_with(cells: &str) "Essayer avec {cells}" | "Try with {cells}";
    pub cannot_tell "Le coach ne sait pas : sa recherche n’a trouvé ni victoire ni preuve du contraire."
        | "The coach does not know: its search found neither a win nor proof that there is none.";
    pub coach_failed "Le solveur ne répond pas. Vous pouvez continuer à jouer, et réessayer dans un instant."
        | "The solver is not answering. You can keep playing, and try again in a moment.";
    pub way_back "Revenir à la dernière position gagnable" | "Go back to the last winnable position";
    pub way_back_short "Revenir avant l’erreur" | "Go back before the mistake";
    pub losing_move(number: usize, play: &str) "Le coup {number} a fait perdre la partie : {play}."
        | "Move {number} lost the game: {play}.";
    pub last_proved "Voici la dernière position dont le coach a prouvé qu’elle est gagnable. Pour la suivante, il ne sait pas."
        | "This is the last position that the coach has proved winnable. It does not know about the next one.";
    pub already_won "La partie est gagnée." | "The game is won.";
    buried(card: &str) "Il enterrait {card}, une petite carte dont la pile de base a bientôt besoin."
        | "It buried {card}, a low card that its foundation needs soon.";
    buried_for_good(card: &str) "Il enterrait {card}, que plus rien ne peut dégager." | "It buried {card}, which nothing can uncover any more.";
    trapped(card: &str) "Après ce coup, plus rien ne peut dégager {card}." | "After it, nothing can ever uncover {card}.";
    nothing_moves "Après ce coup, plus aucune carte ne peut bouger." | "After it, no card can move.";
    nothing_uncovers(card: &str) "Après ce coup, plus aucune carte ne peut bouger, et {card} reste sous les autres."
        | "After it, no card can move, and {card} stays covered.";
    last_cell "Il remplissait la dernière case libre." | "It filled the last free cell.";
    last_column "Il occupait la seule colonne vide." | "It gave up the only empty column.";
    play_instead(play: &str) "Jouez plutôt : {play}." | "Play this instead: {play}.";
    play_after_safe_cards(play: &str) "Montez d’abord les cartes qui ne servent plus, puis jouez : {play}."
        | "First send home the cards that are no longer needed, then play: {play}.";

    pub watch_from_here "Voir une solution depuis ici" | "Watch a solution from here";
    pub watch_from_start "Voir une solution depuis le début" | "Watch a solution from the deal";
    pub review_game "Analyser la partie" | "Review the game";
    pub review_short "Analyser" | "Review";
    pub nothing_to_review "Jouez d’abord quelques coups : il n’y a rien à analyser." | "Play a few moves first: there is nothing to review.";
    pub solution "Solution" | "Solution";
    pub review "Analyse" | "Review";
    pub replay "Revoir la partie" | "Replay";
    pub challenge(moves: &str) "Gagnée en {moves}. Saurez-vous faire plus court ?" | "Won in {moves}. Can you do it in fewer?";
    pub perfect_challenge(moves: &str) "Gagnée en {moves}, le minimum. Saurez-vous en faire autant ?"
        | "Won in {moves}, the fewest possible. Can you match it?";
    pub restarted_and_kept "Partie recommencée." | "Game restarted.";
    pub unfinished_replay(moves: &str) "Inachevée après {moves}. Saurez-vous la gagner ?" | "Unfinished after {moves}. Can you win it?";
    pub play_this_deal "Jouer cette donne" | "Play this deal";
    pub take_over "Reprendre la main ici" | "Take over from here";
    pub only_watching "Ici, on regarde : fermez le panneau ou reprenez la main pour jouer."
        | "You are watching: close the panel, or take over, to play.";
    pub moves_replaced "Les coups de la solution ont remplacé les vôtres." | "The solution’s moves have replaced yours.";
    pub restore_moves "Retrouver mes coups" | "Get my moves back";
    pub back_to_my_game "Revenir à ma partie" | "Back to my game";
    pub start_playback "Lecture" | "Play";
    pub pause "Pause" | "Pause";
    pub previous_move "Coup précédent" | "Previous move";
    pub next_move "Coup suivant" | "Next move";
    pub pace(times: &str) "Vitesse : ×{times}" | "Speed: ×{times}";
    pub half "0,5" | "0.5";
    pub move_list "Liste des coups" | "Move list";
    pub move_number(number: usize) "Coup {number}" | "Move {number}";
    pub cell_short "case" | "cell";
    pub home_short "base" | "home";
    pub column_short(number: usize) "col. {number}" | "col. {number}";
}

impl Words {
    /// What a hint is for, as a clause: "to uncover the ace of spades, in 3 moves". The
    /// count is left out when the hinted move is the last.
    pub fn goal(self, goal: Goal, moves_left: usize) -> String {
        let goal = match goal {
            Goal::Uncover(card) => self.for_uncovering(&self.the_card(card)),
            Goal::ClearSafeCards => self.for_clearing(),
            Goal::EmptyColumn(column) => self.for_emptying(column.index() + 1),
            // Naming the card would only repeat the move.
            Goal::FreeCell(_) if moves_left <= 1 => self.for_freeing_cell(),
            Goal::FreeCell(card) => self.for_leaving_cell(&self.the_card(card)),
            Goal::BuildRun { length, .. } => self.for_building_run(&self.cards(length)),
            Goal::Win => self.for_winning(),
        };
        match moves_left {
            ..=1 => goal,
            _ => self.goal_in(&goal, &self.moves(moves_left)),
        }
    }

    /// Why a move lost, in whole sentences that follow [`Words::losing_move`].
    pub fn reason(self, reason: &Reason) -> String {
        let trapped = reason.trapped.as_ref().map(|trapped| trapped.card);
        let cause = match reason.cause {
            Some(Cause::Buried { card, .. }) if trapped == Some(card) => {
                return self.buried_for_good(&self.the_card(card));
            }
            Some(Cause::Buried { card, .. }) if trapped.is_none() => {
                Some(self.buried(&self.the_card(card)))
            }
            Some(Cause::LastCell(_)) => Some(self.last_cell()),
            Some(Cause::LastColumn(_)) => Some(self.last_column()),
            Some(Cause::Buried { .. }) | None => None,
        };
        let consequence = match (trapped, reason.no_move_left) {
            (Some(card), true) => Some(self.nothing_uncovers(&self.the_card(card))),
            (Some(card), false) => Some(self.trapped(&self.the_card(card))),
            (None, true) => Some(self.nothing_moves()),
            (None, false) => None,
        };
        let sentences: Vec<String> = [cause, consequence].into_iter().flatten().collect();
        sentences.join(" ")
    }

    /// What to play in place of a mistake, and what for. `better` is a win from `before`.
    pub fn instead(self, before: &Position, better: &Solution, autoplay: bool) -> String {
        let index = better.first_choice();
        let (Ok(position), Some(&choice)) = (
            before.after(&better.moves[..index]),
            better.moves.get(index),
        ) else {
            return String::new();
        };
        let mut play = self.play(&position, choice);
        if let Some((goal, moves_left)) = better.goal_at(index, autoplay) {
            play = format!("{play}, {}", self.goal(goal, moves_left));
        }
        match index {
            0 => self.play_instead(&play),
            _ => self.play_after_safe_cards(&play),
        }
    }
}

//! What a review says.

use freecell_protocol::Outlook;

use crate::Words;

phrases! {
    pub graph "Meilleur total possible après chaque coup" | "Best possible total after each move";
    pub analysing "Analyse en cours…" | "Reviewing…";
    pub unknown_here "Le coach ne sait pas" | "The coach does not know";
    pub lost_from_the_start "Aucun coup n’est en cause : la partie était perdue d’avance."
        | "No move is to blame: the game was lost from the start.";
    total_proved(moves: &str) "Meilleur total possible : {moves}" | "Best possible total: {moves}";
    total_found(moves: &str) "Meilleur total trouvé : {moves} (non prouvé)" | "Best total found: {moves} (not proved)";
    lost_here "Position perdue" | "Lost position";

    no_detour "Aucun détour : chaque coup est parfait." | "No detour: every move is perfect.";
    perfect_of(perfect: usize, noun: &str, choices: usize) "{perfect} {noun} sur {choices}" | "{perfect} {noun} out of {choices}";
    wasted(moves: &str) " ; {moves} de trop" | "; {moves} wasted";
    left_unproved(moves: &str) " (pas de preuve pour {moves})" | " (no proof for {moves})";
    pub worst_move(number: usize, cost: &str) "Le pire : coup {number} ({cost})" | "Worst: move {number} ({cost})";
    pub blunder(number: usize) "Coup {number} : perdant" | "Losing move: {number}";
    pub undone_blunder(number: usize) "Coup {number} : perdant, annulé" | "Losing move: {number}, undone";

    pub losing "perdant" | "losing";
    perfect_move "coup parfait" | "perfect move";
    no_cost_found "aucun coût trouvé, sans preuve" | "no cost found, not proved";
    costs(moves: &str) "coûte {moves}" | "costs {moves}";
    seems_to_cost(moves: &str) "semble coûter {moves} (non prouvé)" | "seems to cost {moves} (not proved)";
    move_costs(number: usize, cost: &str, play: &str) "Le coup {number} {cost} : {play}." | "Move {number} {cost}: {play}.";
    pub undone_losing_move(number: usize, play: &str) "Le coup {number}, annulé depuis, faisait perdre la partie : {play}."
        | "Move {number}, since undone, lost the game: {play}.";
    cards_go_home(cards: &str) "puis {cards} vers les piles de base" | "then {cards} to the foundations";

    pub previous_mistake "Erreur précédente" | "Previous mistake";
    pub next_mistake "Erreur suivante" | "Next mistake";
    pub show_better "Voir la solution" | "See the solution";
    pub try_again_here "Réessayer" | "Try again";
    pub better_line "Une meilleure suite" | "A better line";
    pub back_to_review "Retour à l’analyse" | "Back to review";
    pub take_over_short "Jouer d’ici" | "Play from here";
}

impl Words {
    /// How a game stands at one point of its review.
    pub fn outlook(self, outlook: Outlook, proved: bool) -> String {
        match outlook {
            Outlook::Total(total) if proved => self.total_proved(&self.moves(total)),
            Outlook::Total(total) => self.total_found(&self.moves(total)),
            Outlook::Lost => self.lost_here(),
            Outlook::Unknown => self.unknown_here(),
        }
    }

    /// "31 perfect moves out of 45; 21 moves wasted."
    pub fn review_summary(
        self,
        choices: usize,
        perfect: usize,
        wasted: usize,
        unproved: usize,
    ) -> String {
        if perfect == choices {
            return self.no_detour();
        }
        let noun = self.agree(
            perfect,
            ["coup parfait", "coups parfaits"],
            ["perfect move", "perfect moves"],
        );
        let mut summary = self.perfect_of(perfect, noun, choices);
        if wasted > 0 {
            summary += &self.wasted(&self.moves(wasted));
        }
        if unproved > 0 {
            summary += &self.left_unproved(&self.moves(unproved));
        }
        summary + "."
    }

    /// What a move cost, as a clause: "costs 2 moves".
    pub fn cost(self, moves: usize, proved: bool) -> String {
        match (moves, proved) {
            (0, true) => self.perfect_move(),
            (0, false) => self.no_cost_found(),
            (_, true) => self.costs(&self.moves(moves)),
            (_, false) => self.seems_to_cost(&self.moves(moves)),
        }
    }

    /// "Move 12 costs 2 moves: 7 of hearts to a free cell."
    pub fn costly_move(self, number: usize, play: &str, moves: usize, proved: bool) -> String {
        self.move_costs(number, &self.cost(moves, proved), play)
    }

    /// The automatic moves that followed a move.
    pub fn then_home(self, cards: usize) -> String {
        self.cards_go_home(&self.cards(cards))
    }

    /// "3 mistakes".
    pub fn mistakes(self, count: usize) -> String {
        let noun = self.agree(count, ["erreur", "erreurs"], ["mistake", "mistakes"]);
        format!("{count}\u{a0}{noun}")
    }
}

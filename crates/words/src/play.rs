//! What the core says aloud as cards move, and the texts that a game is shared by.

phrases! {
    pub undone_move(play: &str) "Coup annulé : {play}" | "Move undone: {play}";
    pub redone_move(turn: &str) "Coup rétabli : {turn}" | "Move redone: {turn}";
    pub came_back(cards: &str) "De retour sur la table : {cards}" | "Back on the table: {cards}";
    pub length_too_late "La longueur d’une série se tape aussitôt après le coup, comme dans 27v3."
        | "A run’s length is typed straight after the move, as in 27v3.";
    pub found_late(game: &str) "Votre partie en cours a été retrouvée : {game}." | "Your unfinished game has been found: {game}.";
    pub hint_with_goal(goal: &str, play: &str) "{goal} : {play}" | "{goal}: {play}";

    pub result_text "Votre résultat" | "Your result";
    pub result_line(game: &str, facts: &str) "FreeCell — {game} : {facts}." | "FreeCell — {game}: {facts}.";
    pub won_in(moves: &str) "gagnée en {moves}" | "won in {moves}";
    pub helped_aside "avec l’aide du coach" | "with the coach’s help";
    pub perfect_aside "une partie parfaite" | "a perfect game";
    pub minimum_aside(par: usize) "référence {par} (minimum prouvé)" | "par {par} (proved minimum)";
    pub best_known_aside(par: usize) "référence {par}" | "par {par}";
    pub solution_link "Lien pour voir cette solution" | "Link to this solution";
    pub solution_text "Coups de cette solution" | "Moves of this solution";
    pub shown_link "Lien pour revoir ces coups" | "Link to replay these moves";
}

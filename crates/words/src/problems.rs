//! Refused moves, bad input and storage trouble.

use freecell_game::{LinkError, ReplayFault};
use freecell_rules::{Card, Rank, Refusal, text::BoardError};

use crate::{Words, capital};

phrases! {
    same_pile "La carte est déjà là" | "The card is already there";
    home_keeps "Une pile de base ne rend jamais ses cartes" | "A foundation never gives a card back";
    no_such_cell "Cette case n’existe pas dans cette partie" | "This game has no such cell";
    empty_source "Aucune carte à prendre ici" | "There is no card to take here";
    cell_taken "Cette case est déjà occupée : elle ne contient qu’une carte" | "That cell is taken: it holds only one card";
    one_card_only "Une seule carte à la fois dans une case ou sur une pile de base" | "Cells and foundations take one card at a time";
    not_next(needed: &str) "La pile de base monte dans l’ordre : elle attend {needed}"
        | "The foundation goes up in order: it needs {needed} first";
    not_a_run "Ces cartes ne forment pas une série : il faut qu’elles se suivent, en alternant rouge et noir"
        | "These cards are not a run: they must be in sequence, red and black in turn";
    does_not_fit(card: &str, onto: &str, needed: &str) "{card} ne va pas sur {onto} : il lui faut {needed}"
        | "{card} does not go on {onto}: it needs {needed}";
    an_empty_column "une colonne vide" | "an empty column";
    a_queen(colour: &str) "une dame {colour}" | "a {colour} queen";
    a_rank(rank: &str, colour: &str) "un {rank} {colour}" | "a {colour} {rank}";
    too_long(length: usize, limit: usize) "Série de {length} cartes : {limit} au plus à la fois. Libérez une case ou une colonne"
        | "Run of {length} cards: at most {limit} at once. Free a cell or a column";
    too_long_for_empty(length: usize, limit: usize) "Série de {length} cartes : {limit} au plus vers une colonne vide"
        | "Run of {length} cards: at most {limit} to an empty column";
    not_allowed "Ce coup n’est pas permis" | "That move is not allowed";
    pub nowhere_to_go "Cette carte ne peut aller nulle part" | "This card has nowhere to go";

    quoted(text: &str) "« {text} »" | "“{text}”";
    bad_deal(text: &str) "{text} n’est pas un numéro de partie : il en faut un de 1 à 8589934591."
        | "{text} is not a game number: they run from 1 to 8589934591.";
    no_deal "Il faut un numéro de partie, de 1 à 8589934591." | "A game number is needed, from 1 to 8589934591.";
    bad_cells(text: &str) "{text} n’est pas un nombre de cases libres : il en faut de 0 à 7."
        | "{text} is not a number of free cells: it runs from 0 to 7.";
    no_cell_count "Il faut un nombre de cases libres, de 0 à 7." | "A number of free cells is needed, from 0 to 7.";
    bad_day(text: &str) "{text} ne désigne aucune donne du jour : il faut une date à partir de 1970, écrite comme 2026-12-25."
        | "{text} names no daily deal: it takes a date from 1970 on, written as 2026-12-25.";
    pub future_day "La donne de ce jour n’est pas encore sortie." | "That day’s deal is not out yet.";
    pub(crate) too_large "Ce texte dépasse la limite de 1 Mo." | "This text is over the limit of 1 MB.";
    replay_illegal(number: usize, text: &str, why: &str) "Le coup {number} du lien, {text}, est illégal. {why}. La partie s’arrête juste avant."
        | "Move {number} of the link, {text}, is illegal. {why}. The replay stops just before it.";
    replay_unreadable(number: usize, text: &str) "Le coup {number} du lien, {text}, est illisible. La partie s’arrête juste avant."
        | "Move {number} of the link, {text}, cannot be read. The replay stops just before it.";

    no_cards "Aucune carte trouvée. Écrivez une colonne par ligne, par exemple V♦ R♦ 2♠ 4♣."
        | "No cards found. Write one column a line, as in JD KD 2S 4C.";
    not_a_card(line: usize, text: &str) "Ligne {line} : {text} n’est pas une carte." | "Line {line}: {text} is not a card.";
    not_a_foundation(line: usize, text: &str) "Ligne {line} : {text} n’est pas une pile de base. Donnez chacune une fois, par exemple H-5 C-A."
        | "Line {line}: {text} is not a foundation. Give each suit once, as in H-5 C-A.";
    repeated_header(line: usize) "Ligne {line} : les cases libres ou les piles de base sont déjà données plus haut."
        | "Line {line}: the cells or foundations were already given.";
    too_many_in_cells(line: usize, cards: &str, cells: &str) "Ligne {line} : {cards} pour {cells}. Choisissez plus de cases."
        | "Line {line}: {cards} for {cells}. Choose more cells.";
    column_count(first: usize, last: usize, found: usize) "Lignes {first} à {last} : il faut 8 colonnes, et non {found}. Une colonne vide s’écrit avec un deux-points seul."
        | "Lines {first} to {last}: a board has 8 columns, not {found}. Write a lone colon for an empty column.";
    rows_or_columns(line: usize) "La ligne {line} est en retrait : s’agit-il de rangées ou de colonnes ? Commencez chaque colonne par un deux-points, ou marquez d’un tiret chaque trou d’une rangée."
        | "Line {line} is indented, so the lines could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.";
    either_way(first: usize, last: usize) "Lignes {first} à {last} : s’agit-il de rangées ou de colonnes ? Commencez chaque colonne par un deux-points, ou marquez d’un tiret chaque trou d’une rangée."
        | "Lines {first} to {last} could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.";
    unclear_gaps(first: usize, last: usize) "Lignes {first} à {last} : l’alignement ne dit pas dans quelle colonne va chaque carte. Marquez d’un tiret chaque trou d’une rangée."
        | "Lines {first} to {last}: the spacing does not show each card’s column. Write a dash for each gap in a row.";
    repeated_card(card: &str, first: usize, second: usize) "En double : {card} (lignes {first} et {second})."
        | "Repeated: {card} (lines {first} and {second}).";
    repeated_on_line(card: &str, line: usize) "En double : {card} (ligne {line})." | "Repeated: {card} (line {line}).";
    missing_cards(cards: &str) "Il manque : {cards}." | "Missing: {cards}.";
    missing_count(count: usize) "Il manque {count} cartes." | "{count} cards are missing.";
    not_a_board "Ce texte n’est pas une donne." | "This text is not a board.";

    pub cannot_save "Sauvegarde impossible : le stockage du navigateur est bloqué ou plein. Vous pouvez jouer, mais vos parties risquent de ne pas être conservées."
        | "Cannot save: the browser’s storage is blocked or full. You can play, but your games may not be kept.";
    pub damaged_save "Une sauvegarde abîmée a été mise de côté, sans être effacée." | "A damaged save has been set aside, not erased.";
    pub newer_save "Une sauvegarde d’une version plus récente du site a été mise de côté, sans être effacée."
        | "A save from a newer version of the site has been set aside, not erased.";
    pub import_too_large "Ce fichier dépasse la limite de 200 Mo. Rien n’a été importé." | "This file is over the limit of 200 MB. Nothing was imported.";
    pub import_not_read "Le navigateur n’a pas pu lire ce fichier. Rien n’a été importé." | "The browser could not read this file. Nothing was imported.";
    pub import_damaged "Ce fichier est abîmé, ou n’est pas un export de ce site. Rien n’a été importé."
        | "This file is damaged, or is not an export of this site. Nothing was imported.";
    pub import_newer "Ce fichier vient d’une version plus récente du site : mettez le site à jour, puis réessayez. Rien n’a été importé."
        | "This file comes from a newer version of the site: update the site, then try again. Nothing was imported.";
    pub import_refused "L’import n’a pas pu aller au bout : le stockage du navigateur est bloqué ou plein. Gardez ce fichier."
        | "The import could not be completed: the browser’s storage is blocked or full. Keep this file.";
    pub export_partial "Export partiel : le stockage du navigateur est illisible, et le fichier ne contient que vos dernières parties."
        | "Partial export: the browser’s storage cannot be read, so the file holds only your latest games.";
    pub export_failed "Le navigateur a refusé de créer le fichier." | "The browser refused to make the file.";
    pub update_ready "Une nouvelle version est prête. Votre partie sera conservée." | "A new version is ready. Your game will be kept.";
    pub update "Mettre à jour" | "Update";
}

impl Words {
    /// Why a move is refused, in a few words.
    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::SamePile => self.same_pile(),
            Refusal::FromHome => self.home_keeps(),
            Refusal::NoSuchCell => self.no_such_cell(),
            Refusal::EmptySource => self.empty_source(),
            Refusal::CellTaken => self.cell_taken(),
            Refusal::OneCardOnly => self.one_card_only(),
            Refusal::NotNext { needed, .. } => self.not_next(&self.the_card(needed)),
            Refusal::NotARun => self.not_a_run(),
            Refusal::DoesNotFit { card, onto } => {
                let needed = self.base_for(card);
                capital(self.does_not_fit(&self.the_card(card), &self.the_card(onto), &needed))
            }
            Refusal::RunTooLong {
                length,
                limit,
                to_empty: true,
            } => self.too_long_for_empty(length, limit),
            Refusal::RunTooLong {
                length,
                limit,
                to_empty: false,
            } => self.too_long(length, limit),
            _ => self.not_allowed(),
        }
    }

    /// What a card may lie on in a column: "a red 9".
    fn base_for(self, card: Card) -> String {
        let [colour, feminine] = if card.suit().is_red() {
            self.pick(["noir", "noire"], ["black"; 2])
        } else {
            self.pick(["rouge"; 2], ["red"; 2])
        };
        match Rank::new(card.rank().value() + 1) {
            None => self.an_empty_column(),
            Some(rank) if rank.letter() == 'Q' => self.a_queen(feminine),
            Some(rank) => self.a_rank(&self.rank(rank), colour),
        }
    }

    /// Why an address, or what was typed in its place, names no game.
    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::Deal(text) if text.trim().is_empty() => self.no_deal(),
            LinkError::Deal(text) => self.bad_deal(&self.quote(text)),
            LinkError::Cells(text) if text.trim().is_empty() => self.no_cell_count(),
            LinkError::Cells(text) => self.bad_cells(&self.quote(text)),
            LinkError::Daily(text) => self.bad_day(&self.quote(text)),
            LinkError::Learn(text) => self.no_such_lesson(&self.quote(text)),
            LinkError::Board(error) => self.board_error(error),
            LinkError::Game(_) | LinkError::Columns(_) | LinkError::FixedTable(_) => self.no_deal(),
            LinkError::TooLong => self.too_large(),
        }
    }

    /// Why a replay stops short.
    pub fn replay_fault(self, fault: &ReplayFault) -> String {
        let (number, written) = (fault.number, self.quote(&fault.written));
        match fault.refusal {
            Some(refusal) => self.replay_illegal(number, &written, &self.refusal(refusal)),
            None => self.replay_unreadable(number, &written),
        }
    }

    /// Why text is not a board.
    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::TooLarge => self.too_large(),
            BoardError::NoCards => self.no_cards(),
            BoardError::NotACard { line, text } => self.not_a_card(*line, &self.quote(text)),
            BoardError::NotAFoundation { line, text } => {
                self.not_a_foundation(*line, &self.quote(text))
            }
            BoardError::RepeatedHeader { line } => self.repeated_header(*line),
            BoardError::TooManyInCells { line, cards, cells } => {
                self.too_many_in_cells(*line, &self.cards(*cards), &self.cells(cells.get()))
            }
            BoardError::ColumnCount {
                found,
                first_line,
                last_line,
            } => self.column_count(*first_line, *last_line, *found),
            BoardError::RowsOrColumns { line } => self.rows_or_columns(*line),
            BoardError::EitherWay {
                first_line,
                last_line,
            } => self.either_way(*first_line, *last_line),
            BoardError::UnclearGaps {
                first_line,
                last_line,
            } => self.unclear_gaps(*first_line, *last_line),
            BoardError::NotADeck { repeated, missing } => {
                let repeated = repeated.iter().map(|found| match found.lines {
                    [first, second] if first == second => {
                        self.repeated_on_line(&self.card(found.card), first)
                    }
                    [first, second] => self.repeated_card(&self.card(found.card), first, second),
                });
                // A handful is enough to find what went wrong.
                let mut sentences: Vec<String> = repeated.take(4).collect();
                sentences.extend(self.missing(missing));
                sentences.join(" ")
            }
            _ => self.not_a_board(),
        }
    }

    /// Names the cards that a board lacks, or counts them if they are many.
    pub fn missing(self, cards: &[Card]) -> Option<String> {
        match cards.len() {
            0 => None,
            1..=6 => Some(self.missing_cards(&self.card_list(cards))),
            count => Some(self.missing_count(count)),
        }
    }

    /// The player's own text, cut short.
    pub(crate) fn quote(self, text: &str) -> String {
        let mut chars = text.chars();
        let mut start: String = chars.by_ref().take(40).collect();
        start.extend(chars.next().map(|_| '…'));
        self.quoted(&start)
    }
}

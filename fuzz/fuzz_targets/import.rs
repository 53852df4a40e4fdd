//! Whatever is read as an export can be written and read again, counted, resumed and merged.

#![no_main]

use freecell_game::{Archive, Session, Stats};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(archive) = Archive::read(bytes) else {
        return;
    };
    assert_eq!(
        Archive::read(archive.to_json().as_bytes()).as_ref(),
        Ok(&archive)
    );
    let stats = Stats::of(&archive.games);
    assert!(stats.best_streak <= stats.all.wins.count);

    for record in archive.games {
        let mut merged = record.clone();
        merged.merge(&record);
        assert_eq!(merged, record);
        let mut session = Session::resume(record).unwrap();
        assert_eq!(
            session.record().moves_played(),
            session.game().played().len()
        );
        session.change(1, |game| game.undo());
    }
});

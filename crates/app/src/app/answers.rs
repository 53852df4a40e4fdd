//! The worker's answers, to whichever part asked, and its health.

use freecell_protocol::{Answer, Standing};

use super::App;
use crate::{
    alarm::Redraw,
    dealer::Order,
    findings::{Par, Verdict},
    mode::Mode,
    notices::Notice,
    outbox::Outbox,
    worker::{Health, Topic, Worker},
};

impl App {
    #[inline(never)]
    pub(super) fn message_from_worker(&mut self, message: &[u8]) -> Redraw {
        let was_fine = self.worker.health() == Health::Fine;
        let heard = self.worker.receive(message, &self.out);
        if !was_fine {
            self.report_health();
        }
        let Some((topic, answer)) = heard else {
            return if was_fine { Redraw::Never } else { Redraw::Now };
        };
        // A review and a search for a deal send a stream of these.
        let redraw = match answer {
            Answer::Point(_) | Answer::Drawn(_) => Redraw::Soon,
            _ => Redraw::Now,
        };
        if let Answer::Failed(_) = answer {
            self.notices.show(Notice::SolverFailed);
        }
        match topic {
            Topic::Deal | Topic::NextDeal | Topic::Daily => self.hear_dealer(topic, answer),
            Topic::Assessment | Topic::Proof | Topic::Goals => self.hear_assessment(topic, answer),
            Topic::Verdict => self.hear_verdict(answer),
            Topic::Draft => self.hear_draft_verdict(answer),
            Topic::Review => self.hear_review(answer),
            Topic::UndoneLoss => self.hear_undone_loss(answer),
            Topic::Puzzle => self.hear_puzzle(answer),
            Topic::Check => self.hear_check(answer),
            Topic::LosingMove => self.hear_losing_move(answer),
            Topic::Advice => match (self.advice.take_wish(), answer) {
                (Some(wish), Answer::Standing(standing)) => self.hear_standing(&wish, standing),
                (_, Answer::WayBack(way_back)) => self.hear_way_back(way_back),
                _ => {}
            },
        }
        redraw
    }

    fn hear_dealer(&mut self, topic: Topic, answer: Answer) {
        match answer {
            Answer::Drawn(count) if topic == Topic::Deal => self.dealer.note_turned_down(count),
            Answer::Dealt(dealt) => match self.dealer.receive(topic, dealt, &mut self.library) {
                Some(delivery) if topic == Topic::Deal => self.take_delivery(delivery),
                Some(delivery) => {
                    if let (Order::Daily(day), Some(sitting)) = (delivery.order, &mut self.sitting)
                        && *sitting.session.origin() == delivery.origin()
                    {
                        sitting.session.note_daily(day);
                        self.save();
                    }
                }
                None => {}
            },
            Answer::Failed(_) if topic == Topic::Deal => self.stop_opening(),
            _ => {}
        }
    }

    fn hear_assessment(&mut self, topic: Topic, answer: Answer) {
        let (Some(sitting), worker, out) = (&mut self.sitting, &mut self.worker, &mut self.out)
        else {
            return;
        };
        match answer {
            Answer::Par(standing) | Answer::Standing(standing) => {
                let is_lost = standing == Standing::Lost;
                if let Standing::Winnable(solution) = standing {
                    sitting.offer_win(solution, worker, out);
                }
                if topic == Topic::Assessment {
                    let without_win = if is_lost { Par::NoWin } else { Par::Unknown };
                    sitting.assessment.conclude(without_win, worker, out);
                }
                if is_lost && self.mode.is_playing() && !self.notices.says_blocked() {
                    self.say_deal_lost();
                }
            }
            Answer::Rated(rating) => {
                if let Some(rating) = rating {
                    sitting.session.note_rating(rating);
                }
                if !sitting.session.record().proof_attempted {
                    sitting.assessment.prove(worker, out);
                }
                let is_said = |notice: &Notice| matches!(notice, Notice::DealLost(_));
                if self.notices.shown().iter().any(is_said) {
                    self.say_deal_lost();
                }
                self.prepare_next_deal();
            }
            Answer::ProofEnded if topic == Topic::Proof => sitting.session.note_proof_attempted(),
            Answer::Failed(_) => sitting.assessment.conclude(Par::Unknown, worker, out),
            _ => {}
        }
        self.save();
    }

    fn hear_verdict(&mut self, answer: Answer) {
        let verdict = match answer {
            Answer::Standing(Standing::Winnable(_)) => Verdict::Winnable,
            Answer::Standing(Standing::Lost) => Verdict::Lost,
            _ => Verdict::Unknown,
        };
        self.advice.verdict = Some(verdict);
        let lost = self.own_game().filter(|_| verdict == Verdict::Lost);
        if let Some(played) = lost.map(|game| game.played().to_vec()) {
            self.note_loss(&played);
        }
    }

    /// Lets the worker's watchdog act, and tells the player if that changes anything for them.
    pub(super) fn watch_worker(&mut self, act: fn(&mut Worker, &mut Outbox)) {
        let before = self.worker.health();
        act(&mut self.worker, &mut self.out);
        let has_given_up = self.worker.has_given_up() && self.stop_waiting_for_worker();
        if has_given_up || self.worker.health() != before {
            self.report_health();
        }
    }

    /// Drops what the player was waiting for, which would come as a surprise later. The par and a
    /// first deal stay wanted. Returns whether there was anything.
    fn stop_waiting_for_worker(&mut self) -> bool {
        let has_game = self.shown().is_some();
        let mut was_waiting = false;
        for topic in [
            Topic::Advice,
            Topic::Review,
            Topic::UndoneLoss,
            Topic::Deal,
            Topic::Puzzle,
        ] {
            if self.worker.is_asking(topic) && has_game {
                was_waiting = true;
                self.worker.cancel(topic, &mut self.out);
            }
        }
        self.advice.take_wish();
        if let Some(study) = self.mode.study_mut() {
            was_waiting |= std::mem::take(&mut study.awaits_hint);
        }
        if has_game {
            self.dealer.cancel(&mut self.worker, &mut self.out);
            self.tutor.awaited = None;
        }
        match &mut self.mode {
            Mode::Reviewing(review) => review.is_complete = true,
            Mode::Editing(editor) if editor.verdict == Verdict::Pending => {
                editor.verdict = Verdict::Unknown;
            }
            _ => {}
        }
        was_waiting
    }

    fn report_health(&mut self) {
        (self.notices).withdraw(|it| matches!(it, Notice::SolverSlow | Notice::SolverFailed));
        match self.worker.health() {
            Health::Fine => {}
            Health::Slow => self.notices.show(Notice::SolverSlow),
            Health::Failed => self.notices.show(Notice::SolverFailed),
        }
    }
}

//! Leaving the text of panics out of a module.
//!
//! In a browser the standard library has nowhere to print a panic: it formats the message, drops it
//! and traps. Trapping at once does the same with less code. Only nightly Rust can be asked for it.

use walrus::{
    FunctionId, Module,
    ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut},
};

/// Removes each call to the standard library that a trap follows, and the code only they used.
pub(crate) fn trap_at_once(module: &mut Module) {
    let is_standard = |name: &str| {
        let mut path = name.trim_start_matches('<').split([':', '[']);
        matches!(path.next(), Some("core" | "alloc" | "std"))
    };
    let standard = (module.funcs.iter())
        .filter(|function| function.name.as_deref().is_some_and(is_standard))
        .map(|function| function.id());
    let mut remover = PanicRemover(standard.collect());
    for (_, function) in module.funcs.iter_local_mut() {
        let entry = function.entry_block();
        dfs_pre_order_mut(&mut remover, function, entry);
    }
    walrus::passes::gc::run(module);
}

struct PanicRemover(Vec<FunctionId>);

impl VisitorMut for PanicRemover {
    fn end_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        if let [
            before @ ..,
            (Instr::Call(call), _),
            (Instr::Unreachable(_), _),
        ] = &block.instrs[..]
            && self.0.contains(&call.func)
        {
            let arguments = (before.iter().rev())
                .take_while(|(instruction, _)| only_computes(instruction))
                .count();
            let call = before.len();
            block.instrs.drain(call - arguments..=call);
        }
    }
}

/// Whether an instruction is sure to go on to the next, and so has no use just before a trap.
fn only_computes(instruction: &Instr) -> bool {
    matches!(
        instruction,
        Instr::Binop(_)
            | Instr::Const(_)
            | Instr::Load(_)
            | Instr::LocalGet(_)
            | Instr::LocalSet(_)
            | Instr::LocalTee(_)
            | Instr::Store(_)
            | Instr::Unop(_)
    )
}

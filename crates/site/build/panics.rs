//! Leaving the text of panics out of a module.
//!
//! In a browser the standard library has nowhere to print a panic: it formats the message, drops it
//! and traps. Trapping at once does the same with less code. Only nightly Rust can be asked for it.

use walrus::{
    ConstExpr, Data, DataKind, FunctionId, FunctionKind, Module, ValType,
    ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut},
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
    silence_debug(module);
    walrus::passes::gc::run(module);
    erase_locations(module);
}

/// Makes `{:?}`, which only panics use, write nothing for the standard library's types.
fn silence_debug(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        // The compiler may have merged one of ours, or a reference's, with an equal `Display`.
        let is_wanted = name.contains("::fmt::Debug>::fmt")
            && !name.contains("freecell")
            && !name.starts_with("<&")
            && module.types.results(function.ty()) == [ValType::I32];
        if is_wanted && let FunctionKind::Local(function) = &mut function.kind {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            // This is `Ok(())`.
            body.i32_const(0);
        }
    }
}

/// Overwrites with zeros where in the source each panic is, which nothing reads any more.
///
/// A location is four numbers: the address and length of a file's name, a line and a column.
fn erase_locations(module: &mut Module) {
    for id in Vec::from_iter(module.data.iter().map(Data::id)) {
        let Data { kind, value, .. } = module.data.get_mut(id);
        let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(base)),
            ..
        } = *kind
        else {
            continue;
        };
        let original = value.clone();
        let number =
            |at: usize| i32::from_le_bytes(std::array::from_fn(|byte| original[at + byte]));
        for at in (0..original.len().saturating_sub(15)).step_by(4) {
            let start = number(at).wrapping_sub(base) as u32 as usize;
            let name = start..=start + number(at + 4) as u32 as usize;
            if original.get(name.clone()).is_some_and(is_file_name) {
                value[name].fill(0);
                value[at..at + 16].fill(0);
            }
        }
    }
}

fn is_file_name(bytes: &[u8]) -> bool {
    (bytes.strip_suffix(b".rs\0")).is_some_and(|stem| stem.iter().all(u8::is_ascii_graphic))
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

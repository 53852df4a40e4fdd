//! Numbering the local variables of a module's functions alike, so that it compresses better.
//!
//! The same few instructions recur all through a module, mostly on the variable that points to the
//! function's stack frame. The compiler gives that variable another number in each function.

use std::cmp::Reverse;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, Function, Instruction, Module, ValType,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionBody, Parser, Validator, types::Types};

/// The number of the most used variable. Parameters come first, and few functions have more.
const BUSIEST: usize = 9;

/// The same module, with each function's variables in order of use.
pub(crate) fn renumber(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut renumberer = Renumberer(Validator::new().validate_all(wasm)?);
    let mut module = Module::new();
    renumberer.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Renumberer(Types);

impl Reencode for Renumberer {
    type Error = std::convert::Infallible;

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let imported = self.0.as_ref().function_count() - bodies.count();
        for (index, body) in (imported..).zip(bodies) {
            let signature = self.0[self.0.as_ref().core_function_at(index)].unwrap_func();
            code.function(&self.function(&body?, signature.params().len())?);
        }
        Ok(())
    }
}

impl Renumberer {
    fn function(&mut self, body: &FunctionBody<'_>, parameters: usize) -> Result<Function, Error> {
        let mut types = vec![ValType::I32; parameters];
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            types.extend(vec![self.val_type(kind)?; count as usize]);
        }
        let mut instructions = Vec::new();
        for operator in body.get_operators_reader()? {
            instructions.push(self.instruction(operator?)?);
        }

        let mut uses = vec![0; types.len()];
        for &mut local in instructions.iter_mut().filter_map(local_of) {
            uses[local as usize] += 1;
        }
        let mut order = Vec::from_iter(parameters..types.len());
        order.sort_by_key(|&local| (types[local], Reverse(uses[local])));
        // Unused variables fill the gap after the parameters.
        let gap = if order.is_empty() {
            0
        } else {
            BUSIEST.saturating_sub(parameters)
        };
        for local in instructions.iter_mut().filter_map(local_of) {
            if let Some(rank) = order.iter().position(|&old| old == *local as usize) {
                *local = (parameters + gap + rank) as u32;
            }
        }

        let declared = order.iter().map(|&local| types[local]);
        let mut function =
            Function::new_with_locals_types(vec![ValType::I32; gap].into_iter().chain(declared));
        for instruction in &instructions {
            function.instruction(instruction);
        }
        Ok(function)
    }
}

fn local_of<'a>(instruction: &'a mut Instruction<'_>) -> Option<&'a mut u32> {
    use Instruction::{LocalGet, LocalSet, LocalTee};
    match instruction {
        LocalGet(local) | LocalSet(local) | LocalTee(local) => Some(local),
        _ => None,
    }
}

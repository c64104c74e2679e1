//! Shortens the names by which the page's WASM calls its JavaScript.
//!
//! wasm-bindgen ends each in a hash, which stands in both files and which gzip cannot pack.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

/// Matches those names. esbuild shortens them in the script, and lists what it did.
pub const HASHED: &str = "^__wb(g|indgen)_.+_[0-9a-f]{16}$";

/// New names, by the old ones.
#[derive(serde::Deserialize)]
pub struct Names(HashMap<String, String>);

impl Names {
    /// `wasm`, with the new names for its imports.
    pub fn apply(mut self, wasm: &[u8]) -> Result<Vec<u8>> {
        let mut module = Module::new();
        self.parse_core_module(&mut module, Parser::new(0), wasm)?;
        Ok(module.finish())
    }
}

impl Reencode for Names {
    type Error = Infallible;

    fn parse_import_section(
        &mut self,
        renamed: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        for import in section.into_imports() {
            let import = import?;
            let kind = self.entity_type(import.ty)?;
            let name = self.0.get(import.name).map_or(import.name, String::as_str);
            renamed.import(import.module, name, kind);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::EntityType;

    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let (mut module, mut imports) = (Module::new(), ImportSection::new());
        names.iter().for_each(|name| _ = imports.import("page", name, EntityType::Function(0)));
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn only_the_listed_imports_are_renamed() {
        let names: Names = serde_json::from_str(r#"{"long": "a", "unused": "b"}"#).unwrap();
        assert_eq!(names.apply(&importing(["kept", "long"])).unwrap(), importing(["kept", "a"]));
    }
}

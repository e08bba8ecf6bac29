//! Reads and edits a `Cargo.toml`, and keeps its comments and layout.

use anyhow::{Context, Result};
use std::fmt::{self, Display};
use std::path::Path;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, Table, Value, value};

pub struct Manifest {
    document: DocumentMut,
    has_crlf: bool,
}

impl Manifest {
    pub fn read(file: &Path) -> Result<Self> {
        Self::parse(&fs_err::read_to_string(file)?)
            .with_context(|| format!("cannot read {}", file.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self { document: text.parse()?, has_crlf: text.contains("\r\n") })
    }

    pub fn of_package(name: &str) -> Self {
        let mut manifest = Self { document: DocumentMut::new(), has_crlf: false };
        manifest.set(&["package", "name"], name);
        manifest
    }

    pub fn get(&self, key: &[&str]) -> Option<&Item> {
        key.iter().try_fold(self.document.as_item(), |item, part| item.get(part))
    }

    pub fn set(&mut self, key: &[&str], to: impl Into<Value>) {
        *self.slot(key) = value(to);
    }

    /// Writes `key.workspace = true`.
    pub fn inherit(&mut self, key: &[&str]) {
        let mut table = Table::from_iter([("workspace", true)]);
        table.set_dotted(true);
        *self.slot(key) = table.into();
    }

    /// Takes the key from `other`, if that has it.
    pub fn copy(&mut self, key: &[&str], other: &Self) {
        match other.get(key) {
            Some(Item::Table(original)) => {
                // A clone would bring along its place in the other file.
                let mut copy = Table::from_iter(original.clone());
                copy.set_dotted(original.is_dotted());
                copy.set_implicit(true);
                *self.slot(key) = copy.into();
            }
            Some(Item::Value(original)) => self.set(key, original.clone().decorated(" ", "")),
            _ => {}
        }
    }

    pub fn add_binary(&mut self, name: &str) -> Result<()> {
        let binary = Table::from_iter([("name", name), ("path", &format!("src/bin/{name}.rs"))]);
        match self.slot(&["bin"]).or_insert(ArrayOfTables::new().into()) {
            Item::ArrayOfTables(binaries) => binaries.push(binary),
            list => append(list, binary.into_inline_table().into())?,
        }
        Ok(())
    }

    pub fn add_member(&mut self, folder: &str) -> Result<()> {
        append(self.slot(&["workspace", "members"]).or_insert(value(Array::new())), folder.into())
    }

    /// Makes the tables on the way to it.
    fn slot(&mut self, key: &[&str]) -> &mut Item {
        let mut item = self.document.as_item_mut();
        for part in key {
            let mut table = Table::new();
            table.set_implicit(true);
            item = &mut item.or_insert(table.into())[part];
        }
        item
    }
}

impl Display for Manifest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ending = if self.has_crlf { "\r\n" } else { "\n" };
        self.document.to_string().lines().try_for_each(|line| write!(formatter, "{line}{ending}"))
    }
}

/// On a line of its own, if the last entry has one.
fn append(list: &mut Item, entry: Value) -> Result<()> {
    let list = list.as_array_mut().context("expected a list")?;
    let Some(last) = list.iter_mut().last().map(Value::decor_mut) else {
        list.push(entry);
        return Ok(());
    };
    let [before, after] = [last.prefix(), last.suffix()]
        .map(|gap| gap.and_then(RawString::as_str).unwrap_or_default().to_owned());
    let before = before.rsplit_once('\n').map_or(" ".into(), |(_, indent)| format!("\n{indent}"));
    // The space before the bracket moves to the new end, but a comment stays with its entry.
    if after.trim().is_empty() {
        last.set_suffix("");
        list.push_formatted(entry.decorated(before, after));
    } else {
        list.push_formatted(entry.decorated(before, ""));
    }
    Ok(())
}

#[test]
fn a_member_is_added_in_the_style_of_the_list() {
    for (before, after) in [
        ("[]", r#"["b"]"#),
        ("[ 'a' ] # Mine.", r#"[ 'a', "b" ] # Mine."#),
        ("[\n\t'a'\n]", "[\n\t'a',\n\t\"b\"\n]"),
        ("[ # All.\n  'a',\n]", "[ # All.\n  'a',\n  \"b\",\n]"),
    ] {
        let mut manifest = Manifest::parse(&format!("[workspace]\nmembers = {before}\n")).unwrap();
        manifest.add_member("b").unwrap();
        assert_eq!(manifest.to_string(), format!("[workspace]\nmembers = {after}\n"));
    }
}

//! Which module may import which, in the page's shell and in the server.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

type ModulePath = Vec<String>;
/// For each file, the files of its own crate that it names.
type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Every path that a file names, in `use` items and elsewhere.
#[derive(Default)]
struct Paths(Vec<ModulePath>);

impl Paths {
    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let joined = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&joined(&path.ident), &path.tree),
            UseTree::Name(name) => self.0.push(joined(&name.ident)),
            UseTree::Rename(rename) => self.0.push(joined(&rename.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(prefix, tree);
                }
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    // Neither a file's own tests nor `pub(in …)` imports anything.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<ModulePath, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = if name == "mod" || name == "lib" {
            module.to_vec()
        } else {
            [module, &[name]].concat()
        };
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            sources.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

fn imports(sources: &BTreeMap<ModulePath, String>) -> Imports {
    let resolve = |from: &ModulePath, path: &ModulePath| {
        let mut module = from.clone();
        for segment in path {
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if sources.contains_key(&[&module[..], std::slice::from_ref(segment)].concat()) => {
                    module.push(segment.clone())
                }
                _ => break,
            }
        }
        module
    };
    let of_file = |(module, source): (&ModulePath, &String)| {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        let named = paths
            .0
            .iter()
            .map(|path| resolve(module, path))
            .filter(|other| other != module);
        (module.clone(), named.collect())
    };
    sources.iter().map(of_file).collect()
}

fn imports_of(folder: &str) -> Imports {
    let mut sources = BTreeMap::new();
    read_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder),
        &[],
        &mut sources,
    );
    imports(&sources)
}

/// What is left once every file at either end of a chain of imports has been taken away.
fn in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        imports.retain(|module, named| {
            named.iter().any(|other| before.contains_key(other)) && before.values().any(|named| named.contains(module))
        });
        if imports.len() == before.len() {
            return imports.into_keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn a_circle_is_found() {
    let files = [
        ("a", "use crate::b::{B, C};"),
        ("b", "fn f() { super::c::g() }"),
        ("c", "use super::a;"),
        ("d", "use crate::a::A;"),
    ];
    let sources = files
        .map(|(name, source)| (vec![name.to_owned()], source.to_owned()))
        .into();
    assert_eq!(in_circles(imports(&sources)), ["a", "b", "c"]);
}

#[test]
fn neither_the_shell_nor_the_service_has_an_import_circle() {
    for folder in ["web/shell/src", "sync-worker/service/src"] {
        assert_eq!(in_circles(imports_of(folder)), [""; 0], "{folder}");
    }
}

#[test]
fn no_server_object_imports_another_and_the_gateway_imports_none() {
    let imports = imports_of("sync-worker/service/src");
    let object = |module: &ModulePath| module.get(1).filter(|_| module[0] == "objects").cloned();
    assert!(imports.keys().filter_map(object).count() > 10);
    for (module, named) in &imports {
        if object(module).is_some() || module.first().is_some_and(|name| name == "gateway" || name == "event") {
            for other in named.iter().filter(|other| object(other).is_some()) {
                assert_eq!(object(other), object(module), "{module:?} imports {other:?}");
            }
        }
    }
}

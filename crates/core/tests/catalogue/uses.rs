//! Finds the messages that Rust source asks for, inside other macros too.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

pub enum Use {
    /// An id, and the variables that it is given.
    Message(String, BTreeSet<String>),
    /// Every message whose id begins so. The engine's tests show that each family is whole.
    Family(String),
}

pub fn uses(source: &str) -> Vec<Use> {
    within(source.parse().unwrap())
}

fn within(stream: TokenStream) -> Vec<Use> {
    let (mut uses, mut before) = (Vec::new(), String::new());
    for token in stream {
        match token {
            TokenTree::Group(group) => {
                let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
                uses.extend(call(&before, &arguments));
                uses.extend(within(group.stream()));
                before.clear();
            }
            TokenTree::Punct(mark) => before.push(mark.as_char()),
            word => before = word.to_string(),
        }
    }
    uses
}

fn call(callee: &str, arguments: &[TokenTree]) -> Option<Use> {
    let [TokenTree::Literal(id), rest @ ..] = arguments else { return None };
    let id = id.to_string().trim_matches('"').to_owned();
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
    let names = rest.split(is_comma).filter_map(|argument| Some(argument.first()?.to_string()));
    match callee {
        "phrase!" | "say!" => Some(Use::Message(id, names.collect())),
        "of_family" => Some(Use::Family(id)),
        _ => None,
    }
}

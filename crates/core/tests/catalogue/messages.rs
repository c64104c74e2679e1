//! Reads the messages of Fluent files.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The variables of each message, and of each attribute as `id.attribute`.
pub type Messages = BTreeMap<String, BTreeSet<String>>;

pub fn messages(files: impl IntoIterator<Item = String>) -> Messages {
    let mut messages = Messages::new();
    for file in files {
        let resource = fluent_syntax::parser::parse(file.as_str());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes =
                message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in
                message.value.iter().map(|it| (id.to_owned(), it)).chain(attributes)
            {
                let variables = of_pattern(pattern).into_iter().collect();
                assert!(messages.insert(id.clone(), variables).is_none(), "{id} is there twice");
            }
        }
    }
    messages
}

fn of_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let variables = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => of_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(variables).collect()
}

fn of_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => of_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|it| of_pattern(&it.value))
            .chain(of_inline(selector))
            .collect(),
    }
}

fn of_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(of_inline).collect()
        }
        InlineExpression::Placeable { expression } => of_expression(expression),
        _ => Vec::new(),
    }
}

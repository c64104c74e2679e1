use leptos::prelude::*;
use nonet_core::play::{Msg, Play};

use crate::reader::{Card, Reader};
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Icon, Look};
use crate::words::{say, text_of};

/// The hint's text and buttons. Play mounts it for the whole game, open or not.
#[component]
pub fn HintPanel(play: Machine<Play>, reader: Reader) -> impl IntoView {
    let (onward, close) = (play.watch(|it| it.hints().onward()), move || play.send(Msg::CloseHint));
    view! {
        <section class="hint" aria-label=say!("hint-panel") hidden=move || play.read(|it| !it.hints().is_open())>
            <Card reader>
                <span hidden=move || onward.get().is_none()>
                    <Button label=move || text_of(onward.get()) look=Look::Primary on_press=move || play.send(Msg::Hint) />
                </span>
                <Button label=say!("action-close") icon=Icon::CLOSE look=Look::IconOnly on_press=close />
            </Card>
            <Busy activity=play.activity(|it| it.hints().activity()) on_cancel=close />
        </section>
    }
}

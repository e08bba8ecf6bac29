#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &crate::workspace::Workspace, _: &Arguments) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}

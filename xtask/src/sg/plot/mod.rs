#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments, _: &mut impl std::io::Write) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}

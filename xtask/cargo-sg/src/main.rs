fn main() -> std::process::ExitCode {
    cargo_sg::main(cargo_sg::commands::Command::run)
}

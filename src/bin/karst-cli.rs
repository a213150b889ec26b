fn main() -> std::process::ExitCode {
    karst::cli()
}

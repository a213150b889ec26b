fn main() -> std::process::ExitCode {
    karst::play()
}

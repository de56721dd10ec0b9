//! `kernport run JOB.json [flags]`

#[derive(Default, serde::Serialize)]
pub struct JobRun {
    job: String,
    json: bool,
    choice: DeviceChoice,
}

/// The flags that say where kernels run.
#[derive(Default, serde::Serialize)]
pub struct DeviceChoice {
    device: Option<String>,
    sanitize: bool,
}

impl DeviceChoice {
    /// Returns whether the flag is one of them. A flag's value comes after `=`.
    pub fn take(&mut self, flag: &str) -> Result<bool, String> {
        match flag.strip_prefix("--device=") {
            Some(device @ ("cpu" | "webgpu")) => self.device = Some(device.into()),
            Some(other) => return Err(format!("`--device` takes cpu or webgpu, not `{other}`")),
            None if flag == "--sanitize" => self.sanitize = true,
            None => return Ok(false),
        }
        if self.sanitize && self.device.as_deref() == Some("webgpu") {
            return Err("`--sanitize` runs on the CPU, not with `--device=webgpu`".into());
        }
        Ok(true)
    }
}

pub fn parse(arguments: &[String]) -> Result<JobRun, String> {
    let usage =
        || "`run` takes one job file, and no flag but `--device`, `--sanitize` and `--json`".to_owned();
    let mut run = JobRun::default();
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--json" => run.json = true,
            "--device" => {
                _ = run.choice.take(&format!("--device={}", arguments.next().ok_or_else(usage)?))?
            }
            flag if run.choice.take(flag)? => {}
            path if run.job.is_empty() && !path.starts_with('-') => run.job = path.into(),
            _ => return Err(usage()),
        }
    }
    if run.job.is_empty() { Err(usage()) } else { Ok(run) }
}

//! The spelling dictionaries that the judges share.
//!
//! Most have copyleft licences, so they are fetched with their licence files, and never shipped.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use crate::cache::{Check, FileSlot, lock};
use crate::download::{self, Plan};
use crate::error::{ModelError, at};
use crate::hub::Hub;
use crate::packages::{FOLDER, PACKAGES, Package};
use crate::stamp::Stamp;

/// What is kept of each package.
const FILES: [&str; 3] = ["index.aff", "index.dic", "license"];
/// An empty file, written once every package has been unpacked.
const COMPLETE: &str = "complete";

/// The dictionaries' place on disk, with a folder for each.
#[derive(Clone)]
pub(crate) struct Dictionaries {
    pub packages: &'static [Package],
    pub registry: String,
    pub hub: Hub,
    pub folder: PathBuf,
}

impl Dictionaries {
    /// In `models_dir`, unless that lacks them and cannot be written. Otherwise in the hub's cache.
    pub fn new(hub: Hub, models_dir: Option<&Path>) -> Self {
        let is_usable = |dir: &&Path| {
            dir.join(FOLDER).join(COMPLETE).exists()
                || !dir.exists()
                || tempfile::tempfile_in(dir).is_ok()
        };
        let registry = ["npm_config_registry", "NPM_CONFIG_REGISTRY"]
            .into_iter()
            .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
        Self {
            packages: PACKAGES,
            registry: registry.unwrap_or_else(|| "https://registry.npmjs.org".into()),
            folder: models_dir
                .filter(is_usable)
                .unwrap_or(&hub.cache)
                .join(FOLDER),
            hub,
        }
    }

    pub fn download_bytes(&self) -> u64 {
        self.packages.iter().map(|package| package.bytes).sum()
    }

    /// They may yet be damaged.
    pub fn are_present(&self) -> bool {
        self.folder.join(COMPLETE).exists()
    }

    /// The folder, if all in it is sound. An error names `model` as the one to fetch.
    pub fn sound_folder(&self, model: &'static str, check: Check) -> Result<PathBuf, ModelError> {
        if !self.are_present() {
            return Err(ModelError::Missing(model));
        }
        for package in self.packages {
            if let Some(path) = self.unsound_file(package, check)? {
                return Err(ModelError::Damaged { model, path });
            }
        }
        Ok(self.folder.clone())
    }

    /// Downloads whatever is missing or damaged, telling `report` how many bytes are here.
    pub fn fetch(
        &self,
        check: Check,
        report: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ModelError> {
        let mut before = 0;
        for package in self.packages {
            if self.unsound_file(package, check)?.is_some() {
                self.download(package, &mut |done| report(before + done))?;
            }
            before += package.bytes;
        }
        if !self.are_present() {
            fs::write(self.folder.join(COMPLETE), "").map_err(at(&self.folder))?;
        }
        Ok(())
    }

    pub fn remove(&self) -> Result<(), ModelError> {
        if self.folder.exists() {
            fs::remove_dir_all(&self.folder).map_err(at(&self.folder))?;
        }
        Ok(())
    }

    fn slot(&self, package: &Package, file: &str) -> FileSlot {
        let path = self.folder.join(package.name).join(file);
        FileSlot {
            stamp: path.with_added_extension("stamp"),
            path,
            sha256: None,
        }
    }

    fn unsound_file(&self, package: &Package, check: Check) -> Result<Option<PathBuf>, ModelError> {
        for slot in FILES.map(|file| self.slot(package, file)) {
            if !slot.path.exists() || !slot.is_sound(check)? {
                return Ok(Some(slot.path));
            }
        }
        Ok(None)
    }

    fn download(
        &self,
        package: &Package,
        report: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ModelError> {
        let Package { name, version, .. } = package;
        let registry = self.registry.trim_end_matches('/');
        let url = format!("{registry}/dictionary-{name}/-/dictionary-{name}-{version}.tgz");
        let remote = self.hub.file_elsewhere(url, package.bytes)?;
        let _lock = lock(&self.folder).map_err(at(&self.folder))?;
        if self.unsound_file(package, Check::Changed)?.is_none() {
            // Another process fetched it while this one waited.
            return Ok(());
        }
        let tarball = self.folder.join(format!("{name}.tgz.part"));
        download::complete(&tarball, &remote, &Plan::whole(&remote), report)?;
        let is_published =
            Stamp::take(&tarball, true).map_err(at(&tarball))?.sha256 == package.sha256;
        if is_published {
            self.unpack(package, &tarball).map_err(at(&self.folder))?;
        }
        fs::remove_file(&tarball).map_err(at(&tarball))?;
        is_published
            .then_some(())
            .ok_or_else(|| remote.wrong_content())
    }

    fn unpack(&self, package: &Package, tarball: &Path) -> io::Result<()> {
        let mut archive = tar::Archive::new(GzDecoder::new(File::open(tarball)?));
        for entry in archive.entries()? {
            let mut entry = entry?;
            let path = entry.path()?.into_owned();
            if let Some(file) = FILES
                .iter()
                .find(|file| path == Path::new("package").join(file))
            {
                let (slot, mut contents) = (self.slot(package, file), Vec::new());
                entry.read_to_end(&mut contents)?;
                wordlight_files::replace(&slot.path, &contents)?;
                Stamp::take(&slot.path, true)?.save(&slot.stamp)?;
            }
        }
        Ok(())
    }
}

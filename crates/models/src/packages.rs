//! Which packages of the npm registry hold the spelling dictionaries.

/// Give it a new number whenever a package changes, so that older copies do not count as here.
pub(crate) const FOLDER: &str = "wordlight-dictionaries-1";

/// The tarball of `dictionary-<name>`, at one version.
pub(crate) struct Package {
    pub name: &'static str,
    pub version: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

pub(crate) const PACKAGES: &[Package] = &[
    Package {
        name: "de",
        version: "3.0.0",
        bytes: 341_743,
        sha256: "50b5640b33c276a49cc15f426f2d31ee5faf397f4a27e92b1678e77f43f8d14a",
    },
    Package {
        name: "de-ch",
        version: "3.0.0",
        bytes: 342_241,
        sha256: "a8f1f15841d97712ef185a5c844db14af20b59aa9e366a53c412e26b98e54742",
    },
    Package {
        name: "en",
        version: "4.0.0",
        bytes: 203_064,
        sha256: "160cba5e6c0230d43d70b0c929e498566ff2c3c4bcf840318d98ce28e31ee756",
    },
    Package {
        name: "en-gb",
        version: "3.0.0",
        bytes: 203_045,
        sha256: "67b3ac7f78c31408927b9e4e4f55bbd6a338ae6596a5c09bd937e471694fa218",
    },
    Package {
        name: "es",
        version: "4.0.0",
        bytes: 236_981,
        sha256: "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5",
    },
    Package {
        name: "es-ar",
        version: "2.0.0",
        bytes: 235_266,
        sha256: "1adeb9dcea4ae0f8aa0cc3ffcc7e6994eec920d6fabb52307f203d0ccaf3a6b5",
    },
    Package {
        name: "fr",
        version: "3.0.0",
        bytes: 342_850,
        sha256: "b20ab69249881bc36b1dcdfbfd2df226660a7cecc95f2cf122714008b491c78e",
    },
    Package {
        name: "it",
        version: "2.0.0",
        bytes: 374_529,
        sha256: "d004e1a9b9f41c262590164ba957bd75d376db8b9457e449b5dae60b4d020387",
    },
    Package {
        name: "pt",
        version: "4.0.0",
        bytes: 1_386_541,
        sha256: "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
    },
    Package {
        name: "pt-pt",
        version: "2.0.0",
        bytes: 233_879,
        sha256: "91dfb9749a4221dcdd7a7dd9a0270ed1cf878fe5f93c65599a789dbfda2ced5c",
    },
];

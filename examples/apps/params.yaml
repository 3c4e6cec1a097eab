apps: [shop]

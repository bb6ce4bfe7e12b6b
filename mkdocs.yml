site_name: amcl
site_description: Elliptic curves and pairings for Python
site_dir: build/site
use_directory_urls: false
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  # The site asks nothing of any other server.
  font: false
  features: [navigation.tabs, navigation.footer, content.code.copy]
extra_css: [site.css]

# They add the README, the notebooks and the API's pages, and turn LaTeX into MathML.
hooks: [scripts/site_hooks.py]

markdown_extensions:
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [., reference]
          options:
            show_source: false
            show_signature_annotations: true
            show_attribute_values: false
            show_root_heading: true
            inherited_members: true
            members_order: source
            filters: ["!^_"]
            docstring_style: null

nav:
  - Home: index.md
  - Prototyping:
      - prototyping.md
      - Arithmetic: [algebra.md, batches.md, vectors.md, polynomials.md, hashing-to-curves.md]
      - Curves: [choosing-a-curve.md, adding-a-curve.md]
      - Signing and encrypting:
          [bls.md, bbs.md, ec.md, eddsa-and-xdh.md, rsa.md, mpin.md, symmetric.md, keys-and-certificates.md]
      - Proofs and Ethereum: [groth16.md, kzg.md, evm.md]
      - Existing programs: [from-py-ecc.md, from-charm.md, prototypes.md]
  - Testing:
      [testing.md, check.md, check-protocol.md, check-operations.md, check-families.md, check-in-ci.md, identify.md, formats.md]
  - Teaching: [learning.md, teaching.md]
  - Devices: [devices.md, firmware.md, bindings.md, platforms.md]
  - Internals:
      [internals.md, architecture.md, excess.md, residues.md, lanes.md, security.md, benchmarks.md, development.md, glossary.md, papers.md]
  - API: [api.md]

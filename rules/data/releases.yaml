# The releases that the rules cover. A target that is not listed is refused.
default: "1.36"
targets: ["1.33", "1.34", "1.35", "1.36", "1.37"]
# What --require accepts. A rule reads the list as `require`.
requirements: [userns]

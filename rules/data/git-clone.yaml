# The init container that `k8s136 fix` puts in the place of a gitRepo volume.
# The image needs sh, git, mkdir and rm. The user is the one that git-sync's image declares.
# https://github.com/kubernetes/git-sync/blob/v4.7.1/Dockerfile.in
image: registry.k8s.io/git-sync/git-sync:v4.7.1
user: 65533

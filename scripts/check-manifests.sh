#!/usr/bin/env bash
# Has Docker Compose read compose.yaml, and a real Kubernetes API server dry-run k8s/.
source "$(dirname "$0")/common.sh"

# The API server runs only on Linux, and comes by way of micromamba. A container has both.
if [[ $OSTYPE != linux* ]] || ! have micromamba; then
    engine=${ENGINE:-docker}
    have "$engine" || fail "this needs Docker, or Linux with micromamba; install either"
    "$engine" run --rm --volume "$PWD:/src:ro" --env TOOLS=/tmp/tools \
        docker.io/mambaorg/micromamba:2 /src/scripts/check-manifests.sh
    exit
fi

scripts/install-deploy-tools.sh
PATH=$TOOLS/bin:$PATH

free_ports() {
    python -c 'import socket
held = [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]
print(*(each.getsockname()[1] for each in held))'
}

start_api_server() {
    local store peer port token
    read -r store peer port < <(free_ports)
    token=$(openssl rand -hex 16)
    echo "$token,checker,checker,system:masters" >"$work/tokens.csv"
    openssl genrsa -out "$work/accounts.key" 2048 2>/dev/null

    etcd --data-dir "$work/etcd" \
        --listen-client-urls "http://127.0.0.1:$store" \
        --advertise-client-urls "http://127.0.0.1:$store" \
        --listen-peer-urls "http://127.0.0.1:$peer" >"$work/etcd.log" 2>&1 &
    kube-apiserver --etcd-servers "http://127.0.0.1:$store" \
        --bind-address 127.0.0.1 --secure-port "$port" --cert-dir "$work/certs" \
        --advertise-address 127.0.0.1 --endpoint-reconciler-type none \
        --token-auth-file "$work/tokens.csv" --authorization-mode RBAC \
        --service-account-issuer https://localhost \
        --service-account-key-file "$work/accounts.key" \
        --service-account-signing-key-file "$work/accounts.key" \
        --service-cluster-ip-range 10.96.0.0/24 >"$work/api-server.log" 2>&1 &

    # Never the user's own clusters.
    export KUBECONFIG=$work/kubeconfig KUBECACHEDIR=$work/cache
    {
        kubectl config set-cluster check --server "https://127.0.0.1:$port" \
            --certificate-authority "$work/certs/apiserver.crt"
        kubectl config set-credentials check --token "$token"
        kubectl config set-context check --cluster check --user check
        kubectl config use-context check
    } >/dev/null
    await kubectl get --raw /readyz
}

dry_run() {
    kubectl apply --dry-run=server --validate=strict --warnings-as-errors "$@"
}

# Spoils the manifests with the sed script $1. The server must refuse them, mentioning $2.
must_refuse() {
    if kubectl kustomize k8s | sed "$1" | dry_run -f - >"$work/refusal.log" 2>&1; then
        fail "the dry run accepted manifests spoiled by $1"
    fi
    grep -q "$2" "$work/refusal.log" || fail "the refusal of $1 does not mention $2"
    echo "refused, as it should be: $1"
}

DOCKER_HOST=unix://$work/no-engine docker-compose config --quiet
echo "compose.yaml is valid"

start_api_server
# For real, since a dry run cannot put things in a namespace that it only pretended to make.
await kubectl apply -f k8s/namespace.yaml
await kubectl get servicecidr kubernetes
dry_run -k k8s || fail "the API server refused k8s/"

must_refuse 's/allowPrivilegeEscalation: false/allowPrivilegeEscalation: true/' 'PodSecurity "restricted'
must_refuse 's/readinessProbe:/readynessProbe:/' 'unknown field'
must_refuse 's/containerPort: 8000/containerPort: 80000/' 'between 1 and 65535'
echo "k8s/ is valid"

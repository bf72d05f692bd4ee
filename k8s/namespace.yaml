apiVersion: v1
kind: Namespace
metadata:
  name: mronion
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement looks only at pods. The warning comes earlier, when a Deployment is applied.
    pod-security.kubernetes.io/warn: restricted

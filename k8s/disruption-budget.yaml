apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: mronion
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: mronion
  maxUnavailable: 20% # rounded up, so a node can always be drained
  unhealthyPodEvictionPolicy: AlwaysAllow

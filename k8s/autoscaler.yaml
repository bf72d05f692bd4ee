apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: mronion
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: mronion
  minReplicas: 3
  maxReplicas: 150
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70

# A disposable Redis: one pod and no disk. The service answers without it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mronion-redis
spec:
  replicas: 1
  strategy:
    type: Recreate # two at once would each count only part of a client's requests
  selector:
    matchLabels:
      app.kubernetes.io/name: mronion-redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mronion-redis
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: docker.io/library/redis:7.4-alpine
          args: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
          ports:
            - name: redis
              containerPort: 6379
          resources:
            requests:
              cpu: 100m
              memory: 384Mi
            limits:
              memory: 384Mi
          readinessProbe:
            exec:
              command: [redis-cli, ping]
            timeoutSeconds: 5
          livenessProbe:
            exec:
              command: [redis-cli, ping]
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: mronion-redis
spec:
  selector:
    app.kubernetes.io/name: mronion-redis
  ports:
    - name: redis
      port: 6379
      targetPort: redis

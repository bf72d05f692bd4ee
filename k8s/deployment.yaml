apiVersion: apps/v1
kind: Deployment
metadata:
  name: mronion
spec:
  # No `replicas`: the autoscaler owns it, and a number here would undo its work at every apply.
  selector:
    matchLabels:
      app.kubernetes.io/name: mronion
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mronion
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
        prometheus.io/path: /metrics
    spec:
      automountServiceAccountToken: false
      # A Service named mronion would otherwise put MRONION_PORT=tcp://… among our settings.
      enableServiceLinks: false
      # The preStop pause, and then the time that the server gives its last requests.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: mronion
          matchLabelKeys: [pod-template-hash]
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: mronion
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: api
          image: mronion
          ports:
            - name: http
              containerPort: 8000
          envFrom:
            - configMapRef:
                name: mronion-settings
            # MRONION_API_KEYS, or any other setting that is a secret.
            - secretRef:
                name: mronion-secrets
                optional: true
          resources:
            # The server starts one worker for each core of the limit.
            requests:
              cpu: "1"
              memory: 256Mi
            limits:
              cpu: "1"
              memory: 512Mi
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          # Patient, since restarting pods that are merely busy would deepen an overload.
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 15
            timeoutSeconds: 10
            failureThreshold: 4
          lifecycle:
            # Go on answering until the ingress controller has heard that this pod is leaving.
            preStop:
              sleep:
                seconds: 10
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            medium: Memory
            sizeLimit: 64Mi

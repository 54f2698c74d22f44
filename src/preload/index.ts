import { contextBridge, ipcRenderer } from 'electron';
import type { AppEvent, Bridge } from '../bridge/channels';
import { BRIDGE_NAME, EVENT, REQUEST } from '../bridge/wire';

const bridge: Bridge = {
  request: (channel, payload) => ipcRenderer.invoke(REQUEST, channel, payload),
  listen(listener) {
    ipcRenderer.on(EVENT, (_sender, event: AppEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);

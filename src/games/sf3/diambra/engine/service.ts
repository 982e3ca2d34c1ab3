import { fromJSON, type ServiceDefinition } from '@grpc/proto-loader';
import protobuf from 'protobufjs';
import protoSource from './engine.proto?raw';

/** Parsed from the bundled text, since a packaged app has no `.proto` file to load. */
export const ENGINE_SERVICE = fromJSON(protobuf.parse(protoSource).root.toJSON())[
  'interface.EnvServer'
] as ServiceDefinition;
